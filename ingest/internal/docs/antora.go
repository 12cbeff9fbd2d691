package docs

import (
	"maps"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
)

// isAntoraConfig reports whether a file defines the attributes of a site in AsciiDoc.
func isAntoraConfig(file string) bool {
	return strings.HasPrefix(path.Base(file), "antora") && path.Ext(file) == ".yml"
}

// configure keeps the attributes that a file defines. They hold only for the pages
// of its component: another version or edition may give the product another name.
func (s *Site) configure(file, text string) {
	var config struct {
		ASCIIDoc struct{ Attributes map[string]yaml.Node }
	}
	_ = yaml.Unmarshal([]byte(text), &config) // without them, a page only shows its placeholders
	component := path.Dir(file)
	if strings.HasPrefix(path.Base(component), "antora") {
		component = path.Dir(component)
	}
	if s.attributes[component] == nil {
		s.attributes[component] = map[string]string{}
	}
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
