package exchange

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
)

// maxDepth is how deeply the values of a JSON, YAML or XML file may lie within one another.
const maxDepth = 100

var (
	errTooDeep       = fmt.Errorf("its values are nested more than the limit of %d deep", maxDepth)
	errTooManyValues = fmt.Errorf("it has more than the limit of %s values", explain.Number(maxCells))
)

// tree is a value of a JSON, YAML or XML file, with the values within it in their order. A nil tree is empty.
type tree struct {
	// key is empty for a member of a list.
	key, value string
	branches   []*tree
}

// treeSize counts the values of a file as they are read.
type treeSize int

func (s *treeSize) grow(depth int) error {
	*s++
	switch {
	case depth > maxDepth:
		return errTooDeep
	case *s > maxCells:
		return errTooManyValues
	}
	return nil
}

// at follows a path of keys such as "system.hp.max", in any letter case.
func (t *tree) at(path string) *tree {
	for key := range strings.SplitSeq(path, ".") {
		t = t.branch(key)
	}
	return t
}

func (t *tree) branch(key string) *tree {
	for _, b := range t.all() {
		if strings.EqualFold(b.key, key) {
			return b
		}
	}
	return nil
}

func (t *tree) all() []*tree {
	if t == nil {
		return nil
	}
	return t.branches
}

// text is what the first of some paths holds, bare or under the key "value".
func (t *tree) text(paths ...string) string {
	for _, path := range paths {
		found := t.at(path)
		if boxed := found.branch("value"); boxed != nil {
			found = boxed
		}
		if found != nil && found.value != "" {
			return found.value
		}
	}
	return ""
}

// unlessZero is text for a figure that a program leaves at 0 when it has none.
func (t *tree) unlessZero(paths ...string) string {
	for _, path := range paths {
		if text := t.text(path); text != "" && text != "0" {
			return text
		}
	}
	return ""
}

// number is the figure at a path. Anything else there counts as 0.
func (t *tree) number(path string) int {
	n, _ := readFigure(t.text(path))
	return int(n)
}

// readFigure reads a number of a size that a game could have.
func readFigure(text string) (n float64, isFigure bool) {
	const most = 1e9
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(n >= -most && n <= most) {
		return 0, false
	}
	return n, true
}

// isTrue reports whether a switch is on.
func (t *tree) isTrue(path string) bool { return strings.EqualFold(t.text(path), "true") }

// reach is at for a path that is made if it is missing.
func (t *tree) reach(path string) *tree {
	for key := range strings.SplitSeq(path, ".") {
		next := t.branch(key)
		if next == nil {
			next = &tree{key: key}
			t.branches = append(t.branches, next)
		}
		t = next
	}
	return t
}

// words writes all that a tree holds, on one line.
func (t *tree) words(separator string) string {
	if len(t.branches) == 0 {
		return t.value
	}
	var parts []string
	for _, b := range t.branches {
		if text := b.words(", "); text != "" {
			parts = append(parts, strings.TrimSpace(b.key+" "+text))
		}
	}
	return strings.Join(parts, separator)
}

var (
	anyTag = regexp.MustCompile(`<[^>]*>`)
	// foundryLink is a link to another document, with its label.
	foundryLink = regexp.MustCompile(`@\w+\[[^\]]*\](?:\{([^}]*)\})?`)
)

// prose is the text at a path, without the HTML and links that Foundry writes it with.
func (t *tree) prose(paths ...string) string {
	text := foundryLink.ReplaceAllString(t.text(paths...), "$1")
	return entity.Tidy(html.UnescapeString(anyTag.ReplaceAllString(text, " ")))
}
