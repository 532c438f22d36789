package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// effectRules says which of a system's active effects bear on figures that Muster keeps, by the paths that they change.
type effectRules struct {
	// counted are applied, and uncounted are warned of.
	counted, uncounted *regexp.Regexp
	// workedOut is where the system adds its effects up. What an export has there is stale.
	workedOut string
}

// The ways in which an effect changes a figure, by Foundry's numbers and in the order in which they apply.
// Any higher number replaces the figure.
const (
	modeCustom = iota
	modeMultiply
	modeAdd
	modeDowngrade
	modeUpgrade
)

// modeNames are those ways as newer exports give them.
var modeNames = []string{"custom", "multiply", "add", "downgrade", "upgrade", "override"}

// effectChange is what an effect does to one figure.
type effectChange struct {
	path   string
	mode   int
	amount float64
}

// applyEffects changes the actor's figures as its lasting effects do, since an export has them without.
// It names the effects that it leaves out: those that will wear off, and those that are more than a number.
func (a actor) applyEffects(rules effectRules) (uncounted []string) {
	if stale := a.system.branch(rules.workedOut); stale != nil {
		stale.branches = nil
	}
	var changes []effectChange
	for _, effect := range a.activeEffects() {
		isLeftOut := false
		for _, t := range cmp.Or(effect.at("system.changes"), effect.at("changes")).all() {
			c, isNumber := readChange(t)
			isCounted := rules.counted.MatchString(c.path)
			switch {
			case isNumber && c.amount == 0 && c.mode <= modeAdd:
			case isCounted && isNumber && !isPassing(effect):
				changes = append(changes, c)
			case isCounted, rules.uncounted != nil && rules.uncounted.MatchString(c.path):
				isLeftOut = true
			}
		}
		if isLeftOut {
			uncounted = append(uncounted, cmp.Or(effect.text("name", "label"), "an effect"))
		}
	}
	slices.SortStableFunc(changes, func(a, b effectChange) int { return a.mode - b.mode })
	for _, c := range changes[:min(len(changes), maxColumns)] {
		c.apply(a.system.reach(c.path))
	}
	return uncounted
}

// activeEffects lists the effects of the items in use, and the actor's own. Older versions copied the first among the second.
func (a actor) activeEffects() (effects []*tree) {
	// handsOn has the ids of the items that hand effects on to the actor.
	handsOn := map[string]bool{}
	for _, it := range a.items {
		canBeEquipped := it.system.at("location") != nil && it.kind != "class" && !slices.Contains(arsLore, it.kind)
		isPutAway := it.system.text("equipped") == "false" || canBeEquipped && !isEquipped(it)
		for _, effect := range it.effects {
			if effect.text("transfer") == "false" {
				continue
			}
			handsOn[it.id] = it.id != ""
			if !isPutAway {
				effects = append(effects, effect)
			}
		}
	}
	for _, effect := range a.effects {
		origin := effect.text("origin")
		if !handsOn[origin[strings.LastIndex(origin, ".")+1:]] {
			effects = append(effects, effect)
		}
	}
	return slices.DeleteFunc(effects, func(effect *tree) bool { return effect.isTrue("disabled") })
}

// isPassing reports whether an effect is timed, a condition, or another's aura.
func isPassing(effect *tree) bool {
	isTimed := effect.unlessZero("duration.seconds", "duration.rounds", "duration.turns", "duration") != ""
	return isTimed || len(effect.at("statuses").all()) > 0 || effect.isTrue("system.aura.isAura")
}

// alwaysBonus is how the Advanced Roleplay System writes a bonus to saving throws that has no condition.
var alwaysBonus = regexp.MustCompile(`^\{\s*"formula":\s*"([^"]*)"\s*(?:,\s*"properties":\s*""\s*)?\}$`)

func readChange(t *tree) (c effectChange, isNumber bool) {
	_, c.path, _ = strings.Cut(strings.ToLower(t.text("key")), ".")
	c.mode = max(t.number("mode"), slices.Index(modeNames, t.text("type")))
	c.amount, isNumber = readFigure(alwaysBonus.ReplaceAllString(t.text("value"), "$1"))
	return c, isNumber
}

// apply changes a figure. One that is missing becomes the amount.
func (c effectChange) apply(figure *tree) {
	was, isSet := readFigure(figure.value)
	now := c.amount
	switch {
	case !isSet:
	case c.mode == modeMultiply:
		now *= was
	case c.mode == modeCustom, c.mode == modeAdd:
		now += was
	case c.mode == modeDowngrade:
		now = min(now, was)
	case c.mode == modeUpgrade:
		now = max(now, was)
	}
	figure.value = strconv.FormatFloat(now, 'f', -1, 64)
}
