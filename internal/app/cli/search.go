package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dejalog/dejalog/internal/app/control"
	"github.com/dejalog/dejalog/internal/text/input"
	"github.com/dejalog/dejalog/kb"
)

// maxQueryBytes is far more than the words that a search uses.
const maxQueryBytes = 16 << 10

func (a *app) searchCommand() *cobra.Command {
	query := kb.SearchQuery{Private: true}
	cmd := &cobra.Command{
		Use:   "search WORDS...",
		Short: "Find cases and threads by a symptom or a piece of an error",
		Long: `Search finds cases and stored threads, private ones too, by a symptom in plain
words or a piece of an error. It forgives typos. With - it reads the words from
stdin. For a whole log, use 'dejalog diagnose'.`,
		Example: `  dejalog search node password rejected
  dejalog search --product rke2 --resolved etcd will not start`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if query.Text, err = a.searchText(args); err != nil {
				return err
			}
			if query.Limit < 1 {
				return usageError{errors.New("--limit must be 1 or more")}
			}
			result, err := call(cmd.Context(), a, control.Search, query)
			if err != nil {
				return err
			}
			for _, cut := range result.Cuts {
				a.warn(cut)
			}
			return emit(a, result, func(p *printer) { printSearch(p, result) })
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&query.Product, "product", "", "keep only what is about the product `ID`")
	flags.BoolVar(&query.Resolved, "resolved", false, "keep only resolved threads, and cases that are not open or mere symptoms")
	flags.IntVar(&query.Limit, "limit", 10, "show at most `N` cases and N threads")
	return cmd
}

func (a *app) searchText(args []string) (string, error) {
	text := strings.Join(args, " ")
	if text == "-" {
		data, err := io.ReadAll(io.LimitReader(input.Decode(a.stdin), maxQueryBytes))
		if err != nil {
			return "", err
		}
		text = string(data)
	}
	if strings.TrimSpace(text) == "" {
		return "", usageError{errors.New("there are no words to search for")}
	}
	return text, nil
}

func printSearch(p *printer, result kb.SearchResult) {
	if len(result.Cases)+len(result.Threads) == 0 {
		p.println(plain, "Nothing found. Try fewer words, or give the whole log to 'dejalog diagnose'.")
		return
	}
	if len(result.Cases) > 0 {
		p.println(bold, "Cases")
	}
	for _, hit := range result.Cases {
		p.print(cyan, "  "+hit.Case)
		p.println(dim, "  "+hit.Status)
		p.println(plain, "    "+oneLine(hit.Title, p.width-4))
		printSnippet(p, hit.Snippet)
	}
	if len(result.Cases) > 0 && len(result.Threads) > 0 {
		p.println(plain, "")
	}
	if len(result.Threads) > 0 {
		p.println(bold, "Threads")
	}
	for _, hit := range result.Threads {
		p.print(cyan, "  "+oneLine(hit.ID, p.width/2))
		p.println(dim, "  "+threadState(hit.Thread)+"  "+oneLine(hit.URL, maxURLWidth))
		p.println(plain, "    "+oneLine(hit.Title, p.width-4))
		printSnippet(p, hit.Snippet)
		if hit.Resolved && !hit.Docs {
			for _, warning := range hit.Warnings() {
				p.paragraph(red, "    ", "Warning: "+warning)
			}
			p.print(green, "    Fix: ")
			p.println(plain, oneLine(hit.Resolution, p.width-9))
		}
	}
}

func printSnippet(p *printer, snippet kb.Snippet) {
	p.print(dim, "    │ ")
	for _, fragment := range snippet {
		if fragment.Match {
			p.print(yellow, fragment.Text)
		} else {
			p.print(dim, fragment.Text)
		}
	}
	p.println(plain, "")
}
