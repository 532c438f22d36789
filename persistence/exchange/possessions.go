package exchange

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

var enchantment = regexp.MustCompile(`,? ?[+-]\d+`)

// knownItem finds the weapon, suit or shield that an item is, by its name or else by what it is also called.
// Its own name is then its title. For anything else the kind is OtherItem.
func knownItem(r *rules.Set, name string, plus int, aliases ...string) roster.Item {
	bare := enchantment.ReplaceAllString(name, "")
	// A catalogue has "Shield, large".
	kind, sort, _ := strings.Cut(bare, ",")
	inverted := sort + " " + kind + enchantment.FindString(name)
	for _, called := range append([]string{name, inverted}, aliases...) {
		text := strings.TrimSpace(enchantment.ReplaceAllString(called, ""))
		if plus != 0 {
			text += fmt.Sprintf(" %+d", plus)
		} else {
			text += " " + strings.Trim(enchantment.FindString(name+called), ", ")
		}
		item, err := roster.ReadItem(r, text)
		if err != nil || item.Kind == roster.OtherItem {
			continue
		}
		hasOwnName := called != name && called != inverted && !strings.Contains(entity.Fold(called), entity.Fold(bare))
		if hasOwnName && (item.Kind == roster.WeaponItem || item.Plus != 0) {
			item.Inscription = roster.Inscription{Title: bare}
		}
		return item
	}
	return roster.Item{Kind: roster.OtherItem, Base: name}
}

// putLast gives some items in their order, except that those of one sort come after the others.
func putLast(items []actor, isLast func(actor) bool) []actor {
	first := slices.DeleteFunc(slices.Clone(items), isLast)
	last := slices.DeleteFunc(slices.Clone(items), func(it actor) bool { return !isLast(it) })
	return append(first, last...)
}

// coinName is the name of an item that is a heap of coins.
var coinName = regexp.MustCompile(`(?i)^(?:([pgesc])p|(platinum|gold|electrum|silver|copper)(?: pieces?| coins?)?(?: \(.p\))?)$`)

// coinCalled is the abbreviation of the coin with some name. It is empty for anything else.
func coinCalled(name string) string {
	m := coinName.FindStringSubmatch(name)
	if m == nil {
		return ""
	}
	return (m[1] + m[2])[:1] + "p"
}

// belongings sorts what an actor owns into what is in use, the pack and the purse.
type belongings struct {
	inUse []roster.Item
	pack  []string
	// coins are counted by their abbreviation.
	coins map[string]int
}

// add puts an item in use, if it is equipped and the first of its kind, and any more of it in the pack.
func (b *belongings) add(item roster.Item, quantity int, equipped bool) {
	isFree := !slices.ContainsFunc(b.inUse, func(other roster.Item) bool { return other.Kind == item.Kind })
	if equipped && isFree && item.Kind != roster.OtherItem {
		b.inUse = append(b.inUse, item)
		if quantity <= 1 {
			return
		}
		quantity--
	}
	// A few arms get a line each, since a counted line is only text and cannot be drawn.
	const few = 12
	if item.Kind != roster.OtherItem && quantity <= few {
		b.pack = append(b.pack, slices.Repeat([]string{gearLine(item.Name(), 1)}, max(quantity, 1))...)
	} else {
		b.pack = append(b.pack, gearLine(item.Name(), quantity))
	}
}

func (b *belongings) addCoins(coin string, n int) {
	if b.coins == nil {
		b.coins = map[string]int{}
	}
	b.coins[strings.ToLower(coin)] += n
}

var coinNames = []string{"pp", "gp", "ep", "sp", "cp"}

func (b *belongings) giveTo(r *rules.Set, record *importplan.Record) {
	record.InUse = b.inUse
	addGear(record, b.pack)
	if b.coins == nil {
		return
	}
	var sums []string
	for _, coin := range coinNames {
		if n := b.coins[coin]; n > 0 {
			sums = append(sums, strconv.Itoa(n)+" "+coin)
		}
	}
	purse := strings.Join(sums, ", ")
	treasure, err := roster.ReadTreasure(r, purse)
	if err != nil {
		record.Warn("the coins are only in the notes: %v", err)
	} else {
		record.Add(importplan.Gold, strconv.Itoa(treasure.Gold.Total()))
	}
	if purse != record.Text(importplan.Gold)+" gp" {
		addRemark(record, "Coins", purse)
	}
}

func gearLine(name string, quantity int) string {
	name = strings.ReplaceAll(name, ";", ",")
	if quantity > 1 {
		name += " x " + explain.Number(quantity)
	}
	return name
}

// addGear ends each line with a semicolon, so that a comma in the only one does not split it.
func addGear(record *importplan.Record, lines []string) {
	if lines != nil {
		record.Add(importplan.Gear, strings.Join(lines, ";")+";")
	}
}
