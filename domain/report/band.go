package report

import (
	"fmt"
	"slices"
	"strconv"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
)

// band is one fighter, or several like foes who are told of together.
type band []*d20.Fighter

// bands gathers those of some fighters whom the onlooker sees. It goes by names alone, since the players know nothing else
// of a foe: those of one side whose names differ only by a number are alike.
func (o onlooker) bands(ids []entity.ID) []band {
	var bands []band
	for _, id := range ids {
		if !o.Sees(id) {
			continue
		}
		like := slices.IndexFunc(bands, func(b band) bool { return o.areAlike(b[0].ID, id) })
		if like < 0 {
			bands = append(bands, band{o.fighters[id]})
		} else if !slices.Contains(bands[like], o.fighters[id]) {
			bands[like] = append(bands[like], o.fighters[id])
		}
	}
	return bands
}

func (o onlooker) areAlike(a, b entity.ID) bool {
	if !o.Sees(a) || !o.Sees(b) || o.sides[a] != o.sides[b] {
		return false
	}
	isNumbered := func(f *d20.Fighter) bool { return !f.Player && numberOf(f) != "" }
	x, y := o.fighters[a], o.fighters[b]
	return isNumbered(x) && isNumbered(y) && stemOf(x) == stemOf(y)
}

func stemOf(f *d20.Fighter) string {
	stem, _ := f.NameAndNumber()
	return stem
}

func numberOf(f *d20.Fighter) string {
	_, number := f.NameAndNumber()
	return number
}

// GroupName implements d20.GroupNamer. It names like foes by their numbers, as in "Orc 1–4, 6 and Ogre".
func (o onlooker) GroupName(ids []entity.ID) string {
	const mostKinds = 4
	bands := o.bands(ids)
	if len(bands) > mostKinds || !hasLikeFoes(bands) {
		return ""
	}
	var names []string
	for _, b := range bands {
		names = append(names, b.names())
	}
	return explain.List(names, "and")
}

func hasLikeFoes(bands []band) bool {
	return slices.ContainsFunc(bands, func(b band) bool { return len(b) > 1 })
}

func (b band) ids() (ids []entity.ID) {
	for _, f := range b {
		ids = append(ids, f.ID)
	}
	return ids
}

// title is a lone fighter's name, or one such as "Orc × 8".
func (b band) title() string {
	if len(b) == 1 {
		return b[0].Name
	}
	return fmt.Sprintf("%s × %d", stemOf(b[0]), len(b))
}

// names is a lone fighter's name, or one such as "Orc 1–4, 6".
func (b band) names() string {
	if len(b) == 1 {
		return b[0].Name
	}
	var numbers []int
	for _, f := range b {
		n, err := strconv.Atoi(numberOf(f))
		if err != nil {
			return b.title()
		}
		numbers = append(numbers, n)
	}
	return stemOf(b[0]) + " " + explain.Runs(numbers)
}

// sayOfEach says each thing once, after the names of those of whom it is true. What is true of them all needs no names.
func (b band) sayOfEach(say func(*d20.Fighter) string) []string {
	var sayings []string
	trueOf := map[string]band{}
	for _, f := range b {
		saying := say(f)
		if saying != "" && trueOf[saying] == nil {
			sayings = append(sayings, saying)
		}
		trueOf[saying] = append(trueOf[saying], f)
	}
	for i, saying := range sayings {
		if len(trueOf[saying]) < len(b) {
			sayings[i] = trueOf[saying].names() + ": " + saying
		}
	}
	return sayings
}
