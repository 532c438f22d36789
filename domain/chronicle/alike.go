package chronicle

import (
	"regexp"

	"muster/domain/explain"
)

var serialNumber = regexp.MustCompile(` \d+$`)

// Person is someone to be named in a sentence.
type Person struct {
	Name string
	// Nameless marks one who is called only by their kind, as "Ogre" is.
	Nameless bool
}

// alike is those whose names differ only by a number.
type alike []Person

func gatherAlike(people []Person) (groups []alike) {
	places := map[string]int{}
	for _, p := range people {
		kind := serialNumber.ReplaceAllString(p.Name, "")
		if _, seen := places[kind]; !seen {
			places[kind] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[kind]] = append(groups[places[kind]], p)
	}
	return groups
}

func (a alike) words() string {
	kind := explain.Lower(serialNumber.ReplaceAllString(a[0].Name, ""))
	switch {
	case len(a) > 1:
		return explain.Spelled(len(a)) + " " + explain.Several(kind)
	case a[0].Nameless:
		return explain.WithArticle(kind)
	}
	return a[0].Name
}

// NameAll names some people as a story does: "Rook, eight orcs and an ogre".
func NameAll(people []Person) string { return NameFew(people, len(people)) }

// NameFew is NameAll for a crowd. If there are more than so many names or kinds, the last of them counts the rest.
func NameFew(people []Person, most int) string {
	groups := gatherAlike(people)
	var names []string
	others := 0
	for i, group := range groups {
		if len(groups) > most && i >= most-1 {
			others += len(group)
		} else {
			names = append(names, group.words())
		}
	}
	if others > 0 {
		names = append(names, explain.Spelled(others)+" others")
	}
	return explain.List(names, "and")
}
