package rulebook

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/combat"
	"muster/domain/explain"
)

// guide has the words that make the documents a reference. Its keys are the ends of paths, so that
// "circumstances.ap" or just "ap" may speak for "mass-battle.circumstances.ap"; the longest counts.
type guide struct {
	// Order lists the documents that come first.
	Order []string `toml:"order"`
	// Games names, for each document, the games that read it.
	Games map[string][]combat.Game `toml:"games"`
	// Words are a title and, if need be, an explanation.
	Words map[string][]string `toml:"words"`
	// Choices are values, as "value" or "value=Label", or a list's rows, as "@document.list".
	Choices map[string][]string `toml:"choices"`
	// Columns are the fields of a table that its list shows.
	Columns map[string][]string `toml:"columns"`
	// OnlyWith are the values of a row's first field for which another field must be filled in or,
	// with a question mark, may be.
	OnlyWith map[string][]string `toml:"only_with"`
	// Nouns say what one row of a table is.
	Nouns map[string]string `toml:"nouns"`
	// Required are the fields that may not be left blank.
	Required []string `toml:"required"`
}

func readGuide(files [][]byte) (*guide, error) {
	g := new(guide)
	for _, text := range files {
		// Decoding adds to a table, but replaces a list.
		required := g.Required
		g.Required = nil
		if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(g); err != nil {
			return nil, err
		}
		g.Required = append(g.Required, required...)
	}
	return g, nil
}

// findByPath finds what a table of the guide has for the longest end of a path.
func findByPath[T any](table map[string]T, path string) (found T, has bool) {
	for more := true; more && !has; {
		found, has = table[path]
		_, path, more = strings.Cut(path, ".")
	}
	return found, has
}

func endsWithAny(ends []string, path string) bool {
	return slices.ContainsFunc(ends, func(end string) bool { return strings.HasSuffix("."+path, "."+end) })
}

var initials = regexp.MustCompile(`\b(ac|ap|hp|xp|dp|thac0|osric|npc|gm)\b`)

// titleOf makes a title of a key.
func titleOf(key string) string {
	words := strings.NewReplacer("_", " ", "-", " ").Replace(key)
	return explain.Capital(initials.ReplaceAllStringFunc(words, strings.ToUpper))
}

// annotate gives every shape in a document its words and choices.
func (g *guide) annotate(document *Shape, text string) {
	comments := readComments(text)
	document.walk(func(s *Shape) {
		words, _ := findByPath(g.Words, s.path)
		// A document and its main table may have one name.
		if s == document {
			words = g.Words["["+s.path+"]"]
		}
		words = append(slices.Clone(words), "", "")
		_, inDocument, _ := strings.Cut(s.path, ".")
		s.Title = cmp.Or(words[0], titleOf(s.key))
		s.About = cmp.Or(words[1], comments[inDocument])
		if s.Kind.isSingle() {
			s.choices, _ = findByPath(g.Choices, s.path)
			s.required = s.required || endsWithAny(g.Required, s.path)
		}
		noun, _ := findByPath(g.Nouns, s.path)
		s.Noun = cmp.Or(noun, "row")
		s.onlyWith, _ = findByPath(g.OnlyWith, s.path)
	})
}

var (
	keyLine     = regexp.MustCompile(`^(\w+) *=[^#]*(?:# *(.*))?$`)
	headingLine = regexp.MustCompile(`^\[\[?([\w.]+)\]`)
	docsPointer = regexp.MustCompile(` ?docs/\S+ [^.]*\.`)
)

// readComments finds the comment beside or above each key of a document. The one at its top has the key "".
func readComments(text string) map[string]string {
	comments := map[string]string{}
	var above []string
	table := ""
	note := func(key, beside string) {
		if comments[key] == "" {
			comment := docsPointer.ReplaceAllString(cmp.Or(beside, strings.Join(above, " ")), "")
			comments[key] = explain.Sentence(strings.Trim(comment, ". "))
		}
		above = nil
	}
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		if comment, is := strings.CutPrefix(line, "#"); is {
			above = append(above, strings.Fields(comment)...)
		} else if line == "" && len(comments) == 0 {
			note("", "")
		} else if m := headingLine.FindStringSubmatch(line); m != nil {
			note(m[1], "")
			table = m[1] + "."
		} else if m := keyLine.FindStringSubmatch(line); m != nil {
			note(table+m[1], m[2])
		}
	}
	return comments
}

// topics gives a document's switches, its single figures, and each of its tables.
func (g *guide) topics(index int, document *Value) []*Topic {
	figures := &Topic{Title: "Figures", About: document.Shape.About}
	var switches, tables []*Topic
	var gather func(v *Value, title string)
	gather = func(v *Value, title string) {
		s := v.Shape
		switch {
		case s.isSwitches():
			t := &Topic{Title: "Switches", About: "Where the rules can be read in more than one way, you choose."}
			for _, sw := range v.Parts {
				t.Switches = append(t.Switches, sw.name())
			}
			if t.Switches != nil {
				switches = append(switches, t)
			}
		case s.IsTable():
			tables = append(tables, &Topic{Title: title, About: s.About, Noun: s.Noun, table: s, columns: g.columns(s)})
		case s.Kind == Record && (v == document || slices.ContainsFunc(s.Fields, (*Shape).IsTable)):
			for _, field := range v.Parts {
				if v == document {
					gather(field, field.Shape.Title)
				} else {
					field.Shape.About = cmp.Or(field.Shape.About, s.About)
					gather(field, title+": "+explain.Lower(field.Shape.Title))
				}
			}
		case s.Kind == Record && len(s.Fields) > 5 && s.fieldIndex("name") < 0:
			tables = append(tables, &Topic{Title: title, About: s.About, figures: s.Fields})
		default:
			s.Title = title
			figures.figures = append(figures.figures, s)
		}
	}
	gather(document, "")
	all := switches
	if figures.figures != nil {
		all = append(all, figures)
	}
	all = append(all, tables...)
	for _, t := range all {
		t.Chapter = document.Shape.Title
		t.games = g.Games[document.Shape.key]
		t.document, t.documentName = index, document.Shape.key
	}
	return all
}

// columns picks the fields of a table's rows that its list shows.
func (g *guide) columns(table *Shape) (fields []int) {
	const most = 8
	keys, _ := findByPath(g.Columns, table.path)
	for _, key := range keys {
		if i := table.Item.fieldIndex(key); i >= 0 {
			fields = append(fields, i)
		}
	}
	for i := range table.Item.Fields {
		if keys == nil && !table.Item.isGeneratedID(i) && len(fields) < most {
			fields = append(fields, i)
		}
	}
	return fields
}

func (g *guide) sort(topics []*Topic) {
	rank := func(t *Topic) int {
		if i := slices.Index(g.Order, t.documentName); i >= 0 {
			return i
		}
		return len(g.Order)
	}
	slices.SortStableFunc(topics, func(a, b *Topic) int { return rank(a) - rank(b) })
}
