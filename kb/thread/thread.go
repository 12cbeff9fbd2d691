// Package thread holds the plain types of a support conversation. Their JSON
// form, one thread a line, is the import format that any script can write.
package thread

import "time"

// A Thread is a forum topic, issue, chat thread, ticket or article. Its
// identity is its Source and ID.
type Thread struct {
	ID      string    `json:"id"`
	Source  string    `json:"source,omitempty"` // default: the URL's host
	URL     string    `json:"url,omitempty"`
	Title   string    `json:"title"`
	Updated time.Time `json:"updated,omitzero"`
	// Private threads are for maintainers; the bot never shows them.
	Private bool `json:"private,omitempty"`
	// Closed reports that the tracker lists the problem as solved, which makes
	// a helper's last word likelier to be the resolution.
	Closed bool   `json:"closed,omitempty"`
	Posts  []Post `json:"posts"`
	// Docs is set if the thread is a section of documentation.
	Docs *Docs `json:"docs,omitempty"`

	// The rest is read from the posts during ingest.

	// ProblemPosts indexes the posts that report the fault, as opposed to advice
	// or the log of a later success. Empty means the first post.
	ProblemPosts []int       `json:"problem_posts,omitempty"`
	Resolution   *Resolution `json:"resolution,omitempty"`
	// Suggestion is the reply likeliest to hold the fix, if there is no resolution.
	Suggestion string `json:"suggestion,omitempty"`
	// Questions are those that helpers asked.
	Questions []string `json:"questions,omitempty"`
}

// A Post is one message of a thread, in Markdown or plain text. A first post
// that was deleted keeps its place, with no text.
type Post struct {
	Author   string    `json:"author"`
	Role     string    `json:"role,omitempty"`
	Time     time.Time `json:"time,omitzero"`
	ReplyTo  string    `json:"reply_to,omitempty"` // an earlier post's author
	Text     string    `json:"text"`
	Accepted bool      `json:"accepted,omitempty"`
}

// Docs makes a thread a section of documentation. Its title is the section's
// heading path, and each post is one wording of its text, the newest first.
type Docs struct {
	Product string `json:"product,omitempty"`
	// Editions lists the versions that have the section, the newest first, if the
	// site keeps versions.
	Editions []Edition `json:"editions,omitempty"`
	Standing Standing  `json:"standing,omitzero"`
	// Caution holds the warnings of the sections that this one is a part of.
	Caution string `json:"caution,omitempty"`
}

// Standing is what a site shows of how much one of its sections is worth, beside its words.
type Standing struct {
	// PageSections counts the sections of its page, and PageLinks the other pages that link there.
	PageSections int `json:"page_sections,omitempty"`
	PageLinks    int `json:"page_links,omitempty"`
	// Background reports a page that instructs no user, such as a changelog, an audit or a design proposal.
	Background bool `json:"background,omitempty"`
	// Troubleshooting reports a section about a fault, rather than about how to do something.
	Troubleshooting bool `json:"troubleshooting,omitempty"`
	// DroppedAfter is the last version that has the section, if the site has long been without it.
	DroppedAfter string `json:"dropped_after,omitempty"`
}

// An Edition is a section in one version of a product's documentation.
type Edition struct {
	Version string `json:"version"`
	URL     string `json:"url,omitempty"`
	Post    int    `json:"post"` // index into Posts
	// Title is set if it is not the thread's.
	Title string `json:"title,omitempty"`
}

// Roles that mean something to ingest. Any other is kept as it is.
const (
	RoleBot   = "bot"   // its posts are never a question or a resolution
	RoleAgent = "agent" // works the ticket, so a closed one ends in their answer
	RoleCause = "cause" // not a person: the section that explains the fault
	RoleNotes = "notes" // not a person: an article's remaining sections
)

// A Resolution is the account of how a thread's problem was solved.
type Resolution struct {
	Post int    `json:"post"` // index into Posts
	Text string `json:"text"`
	// Cause is set when the source explains the fault apart from its fix.
	Cause string `json:"cause,omitempty"`
	// Inferred reports that no post was marked as the answer.
	Inferred bool `json:"inferred,omitempty"`
	// Team reports that the team found the fix itself. If a case covers the
	// error, the fix becomes a draft cause of that case.
	Team bool `json:"team,omitempty"`
}
