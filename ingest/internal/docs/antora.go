package docs

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dejalog/dejalog/cases"
)

// isAntoraConfig reports whether a file defines the attributes of a site in AsciiDoc.
func isAntoraConfig(file string) bool {
	return strings.HasPrefix(path.Base(file), "antora") && path.Ext(file) == ".yml"
}

// configure keeps the attributes that a file defines. They hold only for the pages of its
// component, since another may give the product another name. So may a variant for another
// build, of which only the first is read, and only until the component's own file comes.
func (s *Site) configure(file, text string) {
	var config struct {
		ASCIIDoc struct{ Attributes map[string]yaml.Node }
	}
	_ = yaml.Unmarshal([]byte(text), &config) // without them, a page only shows its placeholders
	component := path.Dir(file)
	if strings.HasPrefix(path.Base(component), "antora") {
		component = path.Dir(component)
	}
	if s.attributes[component] != nil && path.Base(file) != "antora.yml" {
		return
	}
	s.attributes[component] = map[string]string{}
	for name, value := range config.ASCIIDoc.Attributes {
		if len(value.Value) <= maxVariableBytes {
			s.attributes[component][name] = strings.TrimSuffix(value.Value, "@")
		}
	}
}

// attributesOf returns the attributes that hold for a page. Those of a nearer folder win.
func (s *Site) attributesOf(file string) map[string]string {
	all := map[string]string{}
	maps.Copy(all, s.attributes["."])
	for i := range len(file) {
		if file[i] == '/' {
			maps.Copy(all, s.attributes[file[:i]])
		}
	}
	return all
}

// antoraLayouts finds the English pages of the components in a checkout. Those that are in
// no folder of a version count only if no other is: beside versions, they are another edition.
func antoraLayouts(root, site string) []cases.DocsPages {
	var versioned, others []cases.DocsPages
	for _, pattern := range []string{"modules/*/pages", "*/modules/*/pages", "*/*/modules/*/pages"} {
		folders, _ := fs.Glob(os.DirFS(root), pattern)
		for _, folder := range folders {
			component, module := path.Dir(path.Dir(path.Dir(folder))), path.Base(path.Dir(folder))
			if languages[module] {
				continue
			}
			edition, list := path.Base(component), &others
			if versionFolder().MatchString(edition) {
				edition, list = "{version}", &versioned
			}
			layout := cases.DocsPages{Generator: cases.Antora, Path: path.Join(path.Dir(component), edition, "modules", module, "pages/{page}")}
			if site != "" {
				layout.URL = site + "/" + path.Join(edition, strings.TrimPrefix(module, "ROOT"), "{page}.html")
			}
			if !slices.Contains(*list, layout) {
				*list = append(*list, layout)
			}
		}
	}
	if versioned != nil {
		return versioned
	}
	return others
}
