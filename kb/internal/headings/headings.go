// Package headings reads the title of a section of documentation, which is its heading path.
package headings

import "strings"

const separator = " › "

// Split returns the headings above a section, and its own.
func Split(title string) (parents, own string) {
	i := strings.LastIndex(title, separator)
	if i < 0 {
		return "", title
	}
	return title[:i], title[i+len(separator):]
}
