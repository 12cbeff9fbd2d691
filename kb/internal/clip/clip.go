// Package clip shortens text without breaking a character.
package clip

import "strings"

// End cuts text to about limit bytes.
func End(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// Words is like End, but ends between words: half a path may be another path.
func Words(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	if end := strings.LastIndexAny(text[:limit], " \n"); end > 0 {
		return text[:end] + " …"
	}
	return End(text, limit)
}

// Middle cuts the middle out of a long error, whose cause tends to come last.
func Middle(message string, limit int) string {
	if len(message) <= limit {
		return message
	}
	return End(message, limit/2) + " " + strings.ToValidUTF8(message[len(message)-limit/2:], "")
}
