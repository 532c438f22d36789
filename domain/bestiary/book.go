package bestiary

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/resources"
)

// Book is a set of creatures, indexed by name. It and its creatures are immutable.
type Book struct {
	// entries are in the order of their names.
	entries []entry
	byName  map[string]*Creature
	spoken  Index[*Creature]
}

type entry struct {
	*Creature
	folded string
	// text is all that a search looks through.
	text string
}

// Standard returns the creatures that come with Muster.
func Standard() (*Book, error) { return standard() }

var standard = sync.OnceValues(func() (*Book, error) {
	var file struct{ Creatures []*Creature }
	if err := toml.NewDecoder(strings.NewReader(resources.Bestiary)).DisallowUnknownFields().Decode(&file); err != nil {
		return nil, fmt.Errorf("the bestiary: %w", err)
	}
	return new(Book).With(file.Creatures), nil
})

// With returns the book with more creatures. Each takes the place of any that has its name.
func (b *Book) With(more []*Creature) *Book {
	if len(more) == 0 {
		return b
	}
	next := &Book{byName: map[string]*Creature{}, spoken: Index[*Creature]{}}
	all := slices.Concat(b.All(), more)
	for _, c := range all {
		next.byName[entity.Fold(c.Name)] = c
	}
	for _, c := range all {
		folded := entity.Fold(c.Name)
		if next.byName[folded] != c {
			continue
		}
		words := slices.Concat([]string{c.Name, c.Group}, c.AlsoCalled, c.Tags)
		next.entries = append(next.entries, entry{c, folded, entity.Fold(strings.Join(words, " "))})
		next.spoken.Add(c, c.AlsoCalled...)
		// "Eel, Lantern" is also a lantern eel.
		if kind, sort, inverted := strings.Cut(c.Name, ","); inverted {
			next.spoken.Add(c, sort+" "+kind)
		}
	}
	// A creature's own name comes before what another is also called.
	for _, e := range next.entries {
		next.spoken.Add(e.Creature, e.Name)
	}
	slices.SortFunc(next.entries, func(a, b entry) int { return strings.Compare(a.folded, b.folded) })
	return next
}

// All lists the creatures by name.
func (b *Book) All() []*Creature { return b.Search("") }

// Search lists the creatures that have every word of a search in their name, group or tags.
// The one so named comes first, and then those that have the words in their names.
func (b *Book) Search(text string) []*Creature {
	words := strings.Fields(entity.Fold(text))
	for i, word := range words {
		words[i] = strings.TrimRight(word, ",")
	}
	hasAll := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !hasWord(text, word) })
	}
	named := b.Lookup(text)
	var first, byName, others []*Creature
	for _, e := range b.entries {
		switch {
		case e.Creature == named:
			first = append(first, named)
		case hasAll(e.folded):
			byName = append(byName, e.Creature)
		case hasAll(e.text):
			others = append(others, e.Creature)
		}
	}
	return slices.Concat(first, byName, others)
}

// hasWord reports whether a text has a word or, if that may be a plural, its singular.
func hasWord(text, word string) bool {
	if strings.Contains(text, word) {
		return true
	}
	return LooksPlural(word) && slices.ContainsFunc(strings.Fields(text), func(have string) bool { return Stem(have) == Stem(word) })
}

// Named finds the creature that has just this name, in any letter case, or nil.
func (b *Book) Named(name string) *Creature { return b.byName[entity.Fold(name)] }

// Lookup finds a creature by its name as it is spoken: singular or plural, in any letter case, however it is spaced. It gives nil for none.
func (b *Book) Lookup(name string) *Creature {
	if c := b.Named(name); c != nil {
		return c
	}
	c, _ := b.spoken.Lookup(name)
	return c
}

// IsKind reports whether a foe's name says only what they are, as "Ogre" and "Orc chief 2" do, and "Grishnak the orc" does not.
func (b *Book) IsKind(name string) bool {
	words := strings.Fields(strings.TrimRight(name, "0123456789"))
	if len(words) == 0 || strings.Contains(name, ",") || slices.Contains(words, "the") {
		return false
	}
	rest := strings.Join(words[1:], " ")
	if rest != strings.ToLower(rest) {
		return false
	}
	return cmp.Or(b.Lookup(words[0]+" "+rest), b.Lookup(words[0]), b.Lookup(rest)) != nil
}

// Find is Lookup for a name that ought to be a creature's. Its refusal suggests the nearest.
func (b *Book) Find(name string) (*Creature, error) {
	kind, sort, _ := strings.Cut(name, ",")
	if c := cmp.Or(b.Lookup(name), b.Lookup(sort+" "+kind)); c != nil {
		return c, nil
	}
	if nearest := b.Nearest(name); len(nearest) > 0 {
		const refusal = "there is no creature called %q: did you mean %s?"
		return nil, entity.Refuse(entity.ErrUnknownName, refusal, name, explain.List(nearest, "or"))
	}
	return nil, entity.Refuse(entity.ErrUnknownName, "there is no creature called %q", name)
}

// Nearest lists the few names that are most like one which the book lacks: those that it may be a slip for, and those that it is part of.
func (b *Book) Nearest(name string) []string {
	const most = 6
	want := Stem(entity.Fold(name))
	allowed := max(2, len(want)/3)
	distances := map[string]int{}
	var names []string
	for _, e := range b.entries {
		distance := Slips(Stem(e.folded), want)
		if len(want) > 2 && strings.Contains(e.folded, want) || len(e.folded) > 2 && strings.Contains(want, Stem(e.folded)) {
			distance = min(distance, 2)
		}
		if slices.ContainsFunc(strings.Fields(e.folded), func(word string) bool { return Stem(word) == want }) {
			distance = min(distance, 1)
		}
		if strings.HasSuffix(Stem(e.folded), " "+want) {
			distance = 0
		}
		if distance <= allowed {
			distances[e.Name] = distance
			names = append(names, e.Name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return distances[a] - distances[b] })
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return distances[name] > distances[names[0]] })
	return names[:min(len(names), most)]
}

// CheckNameFree refuses a name that another creature has. self is the creature that is to have it, or nil for a new one.
func (b *Book) CheckNameFree(name string, self *Creature) error {
	if other := b.Named(name); other != nil && other != self {
		return entity.Refuse(entity.ErrNameTaken, "another creature is already called %s", other.Name)
	}
	return nil
}

// Copy is a new creature like one in the book, under a name that is free.
func (b *Book) Copy(c *Creature) *Creature {
	twin := c.Clone()
	twin.ID = 0
	twin.AlsoCalled = nil
	twin.Name = entity.UniqueName(c.Name, slices.Collect(maps.Keys(b.byName)))
	return twin
}

// Counted writes some number of a creature, as in "8 orcs", in words by which the book finds that very one.
func (b *Book) Counted(count string, c *Creature) string {
	name := c.Name
	if rest := explain.Lower(name); rest == strings.ToLower(rest) {
		name = rest
	}
	if count != "1" && b.Lookup(plural(name)) == c {
		name = plural(name)
	}
	return count + " " + name
}
