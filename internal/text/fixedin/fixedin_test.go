package fixedin

import (
	"strings"
	"testing"
)

func TestReleases(t *testing.T) {
	for comment, want := range map[string]string{
		"Fixed in `v1.4.2`.":                                                  "v1.4.2",
		"This was fixed in v1.3.9 and v1.4.2, closing.":                       "v1.3.9 v1.4.2",
		"Resolved in Ledger 2.1":                                              "2.1",
		"Fixed in https://git.example.org/example/ledger/releases/tag/v1.4.2": "v1.4.2",
		"The fix is merged and will be released as part of v1.5.0.":           "v1.5.0",
		"v1.4.2 is out and contains the fix.":                                 "v1.4.2",
		"Upgrading to 1.4.2 solved it for us.":                                "1.4.2",
		"### Validated on release-1.4 branch with version v1.4.2-rc3+ledger1": "v1.4.2+ledger1",
		"Verified on Ubuntu 24.04 using v1.4.2-rc1":                           "v1.4.2",

		"It is still not fixed in v1.4.2.":            "",
		"Was this fixed in v1.4.2?":                   "",
		"This should be fixed in v1.4.2.":             "",
		"Fixed in kernel 6.1.4.":                      "",
		"Updating to Go 1.22.1 fixed it.":             "",
		"Downgrading to 1.3.9 fixed it.":              "",
		"Verified the bug on v1.4.1.":                 "",
		"Validated on v1.4-head.":                     "",
		"It will be fixed in 1.4.x.":                  "",
		"The name resolved with 10.0.0.7 as address.": "",
	} {
		if got := strings.Join(Releases(comment, []string{"ledger"}), " "); got != want {
			t.Errorf("%q: got %q, want %q", comment, got, want)
		}
	}
}
