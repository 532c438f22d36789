package phrase

import (
	"fmt"
	"regexp"
	"strconv"

	"muster/domain/entity"
	"muster/domain/figure"
	"muster/domain/roster"
)

const (
	levelLabel   = `(?:level|lvl|lv)`
	hitDiceLabel = `(?:hd|hit dice|hit die)`
	hpLabel      = `(?:hps?|hit points?)`
	acLabel      = `(?:ac|armou?r class)`
	damageLabel  = `(?:damage|dmg|dam)`
	xpLabel      = `(?:xp|experience)`
	apLabel      = `(?:ap|army points?)`
	figureLabel  = hitDiceLabel + `|` + hpLabel + `|` + acLabel + `|` + apLabel
	each         = ` (?:each|apiece|a man|per man|a head)`
	// wordEnd follows every pattern here, and is no part of the token.
	wordEnd = `(?:$|[^\pL\pN.]|\.(?:$|\D))`
)

// opening compiles a pattern for the start of a text. Its first group is the whole token.
func opening(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(` + pattern + `)` + wordEnd)
}

// figureForm is one way of writing a figure. The second group of its pattern is the value.
type figureForm struct {
	pattern *regexp.Regexp
	topic   string
	read    func(value string) (func(*Group), error)
	// mayBeCount marks a form whose number may be the count, as in "20 HD 3 ogres".
	mayBeCount bool
}

// spacedHitDice has room around its plus sign, which joins two bodies of troops unless the clause ends there.
const spacedHitDice = figure.HitDiceForm + `(?: \+ ` + figure.HitDiceForm + `)?`

var figureForms = []figureForm{
	{opening(`(` + figure.OrdinalForm + `)[ -]?` + levelLabel), levelTopic, readLevel, true},
	{opening(`(?:` + levelLabel + `\.?[ :-]*|l)(\d+)`), levelTopic, readLevel, false},
	{opening(`(\d+ \+ \d+|` + figure.HitDiceForm + `)[ -]?` + hitDiceLabel + `(?:` + each + `)?`), levelTopic, readHitDice, true},
	{regexp.MustCompile(`(?i)^(` + hitDiceLabel + `[ :]*(` + spacedHitDice + `))(?:$|[,;)]| \()`), levelTopic, readHitDice, false},
	{opening(hitDiceLabel + `[ :]*(` + figure.HitDiceForm + `)`), levelTopic, readHitDice, false},
	{opening(`(` + figure.ACForm + `) ?` + acLabel), "AC", readAC, true},
	{opening(acLabel + `[ :]*(` + figure.ACForm + `)`), "AC", readAC, false},
	{opening(`(` + figure.HitPointsForm + `) ?` + hpLabel + `(?:` + each + `)?`), "hit points", readHP, true},
	{opening(hpLabel + `[ :]*(` + figure.HitPointsForm + `)(?:` + each + `)?`), "hit points", readHP, false},
	{opening(damageLabel + `[ :]*(` + figure.DamageForm + `)`), damageTopic, readDamage, false},
	{opening(`(` + figure.DamageForm + `) ` + damageLabel), damageTopic, readDamage, true},
	{opening(`(` + figure.AttacksForm + `)`), damageTopic, readDamage, false},
	{opening(xpLabel + `[ :]*(` + figure.XPForm + `)(?:` + each + `)?`), "XP", readXP, false},
	{opening(`(` + figure.XPForm + `) ?` + xpLabel + `(?:` + each + `)?`), "XP", readXP, false},
	{opening(`([+-]\d+) ?` + apLabel + each), "extra AP", number(func(g *Group, n int) { g.Extra = n }), false},
	{opening(`(` + figure.NumberForm + `) ?` + apLabel + each), "AP", number(func(g *Group, n int) { g.APEach = n }), false},
	{opening(`(` + figure.NumberForm + `) ?` + apLabel), "AP", number(func(g *Group, n int) { g.AP = n }), false},
	{opening(apLabel + `[ :]*(` + figure.NumberForm + `)`), "AP", number(func(g *Group, n int) { g.AP = n }), false},
}

// number makes the reader of a figure that is a whole number.
func number(set func(*Group, int)) func(string) (func(*Group), error) {
	return func(value string) (func(*Group), error) {
		n, err := entity.ReadNumber(value)
		return func(g *Group) { set(g, n) }, err
	}
}

// doubts are the sentences that tell of any figures that the GM should check.
type doubts []string

func (d *doubts) add(typed, doubt string) {
	if doubt != "" {
		*d = append(*d, fmt.Sprintf("%q: %s.", typed, doubt))
	}
}

func readLevel(value string) (func(*Group), error) {
	levels, err := figure.Levels(value)
	return func(g *Group) { g.Level = &levels[0] }, err
}

func readHitDice(value string) (func(*Group), error) {
	read, err := figure.HitDice(value)
	return func(g *Group) {
		g.HitDice = &read.Value.HitDice
		g.doubts.add(value, read.Doubt)
	}, err
}

func readAC(value string) (func(*Group), error) {
	read, err := figure.AC(value, roster.WorstAC)
	return func(g *Group) {
		g.AC = &read.Value
		g.doubts.add(value, read.Doubt)
	}, err
}

func readHP(value string) (func(*Group), error) {
	read, err := figure.HitPoints(value)
	return func(g *Group) {
		g.HP = &read.Value
		g.doubts.add(value, read.Doubt)
	}, err
}

func readDamage(value string) (func(*Group), error) {
	read, err := figure.Damage(value, 0)
	if len(read.Value) == 0 {
		// With no attack of its own, it would punch.
		read.Value = figure.Routine{{Special: true}}
	}
	return func(g *Group) {
		g.Damage = &read.Value
		g.doubts.add(value, read.Doubt)
	}, err
}

func readXP(value string) (func(*Group), error) {
	read, err := figure.XP(value, false)
	return func(g *Group) {
		g.XP = &read.Value
		g.doubts.add(value, read.Doubt)
	}, err
}

// readFigure reads the labelled figure with which a text begins, if there is one.
func readFigure(text string) (token, error) {
	for _, form := range figureForms {
		match := form.pattern.FindStringSubmatch(text)
		if match == nil || form.mayBeCount && isCountBeforeLabel(text, match[1]) {
			continue
		}
		say, err := form.read(match[2])
		return token{meaning: meaning{kind: statistic, say: say, topic: form.topic}, end: len(match[1])}, err
	}
	return token{}, nil
}

var (
	numberAndLabel = regexp.MustCompile(`(?i)^(\d+)(?: (` + levelLabel + `)?|(d\d+\S*) )`)
	nextNumber     = regexp.MustCompile(`(?i)^(?:[ -]|\. )?(\d+)\b( ?(?:` + figureLabel + `)\b)?`)
)

// isCountBeforeLabel reports whether a label between two numbers belongs to the second. That of a level always does,
// as does one after dice. Any other goes with the smaller number, so that "20 HD 3 ogres" and "3 HD 20 ogres" are the same.
func isCountBeforeLabel(text, typed string) bool {
	before := numberAndLabel.FindStringSubmatch(typed)
	after := nextNumber.FindStringSubmatch(text[len(typed):])
	if before == nil || after == nil || after[2] != "" {
		return false
	}
	// A number that overflows reads as the largest.
	first, _ := strconv.Atoi(before[1])
	second, _ := strconv.Atoi(after[1])
	return before[2]+before[3] != "" || first > second
}
