package roster

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Prize is an item that Battle Honours have given, and that the GM has still to name. Until then it is a line of gear.
type Prize struct {
	// What is the words of the table, such as "a magic weapon", and From is the battle's name.
	What, From string
}

const prizeFrom = " (from "

// Line is the prize as a line of gear.
func (p Prize) Line() string {
	return fmt.Sprintf("%s%s%s)", explain.Capital(p.What), prizeFrom, p.From)
}

// ReadPrize reads a line of gear as a prize, if it is one.
func ReadPrize(r *rules.Set, line string) (prize Prize, isPrize bool) {
	what, from, found := strings.Cut(line, prizeFrom)
	honours := r.Mass.Honours
	i := slices.IndexFunc(honours, func(h rules.Honour) bool { return found && entity.Fold(h.Item) == entity.Fold(what) })
	if i < 0 {
		return Prize{}, false
	}
	return Prize{What: honours[i].Item, From: strings.TrimSuffix(from, ")")}, true
}
