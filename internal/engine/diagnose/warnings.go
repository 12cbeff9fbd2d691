package diagnose

import (
	"slices"
	"strings"
)

// Warnings returns the library's warning for each hazardous step in advice that nobody has reviewed.
func (e *Engine) Warnings(unreviewed string) (warnings []string) {
	// In a long text, the words that excuse a step may be about another one.
	for _, part := range append(strings.Split(unreviewed, "\n"), unreviewed) {
		for _, h := range e.advice.Hazards(part) {
			if warning := strings.Join(strings.Fields(h.Warning), " "); !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings
}
