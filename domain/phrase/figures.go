package phrase

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

const (
	numberPattern  = `-?\d{1,3}(?:,\d{3})+|-?\d+`
	hitDicePattern = `1/[2-8]|½|\d+(?:[+-]\d+)?`
	dicePattern    = `(?:\d+ ?\+ ?)?\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d+)?(?: ?\+ ?\d*d\d+)*(?: ?[+-]\d+)?(?: ?[x×*] ?\d+)?|\d+[-–]\d+`
	levelLabel     = `(?:level|lvl|lv)`
	hitDiceLabel   = `(?:hd|hit dice|hit die)`
	hpLabel        = `(?:hps?|hit points?)`
	acLabel        = `(?:ac|armou?r class)`
	apLabel        = `(?:ap|army points?)`
	figureLabel    = hitDiceLabel + `|` + hpLabel + `|` + acLabel + `|` + apLabel
	each           = ` (?:each|apiece|a man|per man|a head)`
	// wordEnd follows every pattern here, and is no part of the token.
	wordEnd = `(?:$|[^\pL\pN.]|\.(?:$|\D))`
)

// ordinals are the levels from 0 up.
var ordinals = []string{"zero", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}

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

var figureForms = []figureForm{
	{opening(`(\d+|` + strings.Join(ordinals, "|") + `)(?:st|nd|rd|th)?[ -]?` + levelLabel), levelTopic, readLevel, true},
	{opening(`(?:` + levelLabel + `\.?[ :-]*|l)(\d+)`), levelTopic, readLevel, false},
	{opening(`(` + hitDicePattern + `)[ -]?` + hitDiceLabel + `(?:` + each + `)?`), levelTopic, readHitDice, true},
	{opening(hitDiceLabel + `[ :]*(` + hitDicePattern + `)`), levelTopic, readHitDice, false},
	{opening(`(-?\d+) ?` + acLabel), "AC", readAC, true},
	{opening(acLabel + `[ :]*(-?\d+)`), "AC", readAC, false},
	{opening(`(\d+) ?` + hpLabel + `(?:` + each + `)?`), "hit points", readHP, true},
	{opening(hpLabel + `[ :]*(\d+)(?:` + each + `)?`), "hit points", readHP, false},
	{opening(`([+-]\d+) ?` + apLabel + each), "extra AP", number(func(g *Group, n int) { g.Extra = n }), false},
	{opening(`(` + numberPattern + `) ?` + apLabel + each), "AP", number(func(g *Group, n int) { g.APEach = n }), false},
	{opening(`(` + numberPattern + `) ?` + apLabel), "AP", number(func(g *Group, n int) { g.AP = n }), false},
	{opening(apLabel + `[ :]*(` + numberPattern + `)`), "AP", number(func(g *Group, n int) { g.AP = n }), false},
}

var (
	readAC = number(func(g *Group, n int) { g.AC = &n })
	readHP = number(func(g *Group, n int) { g.HP = &n })
)

// number makes the reader of a figure that is a whole number.
func number(set func(*Group, int)) func(string) (func(*Group), error) {
	return func(value string) (func(*Group), error) {
		n, err := entity.ReadNumber(value)
		return func(g *Group) { set(g, n) }, err
	}
}

func readLevel(value string) (func(*Group), error) {
	if level := slices.Index(ordinals, strings.ToLower(value)); level >= 0 {
		value = strconv.Itoa(level)
	}
	return number(func(g *Group, n int) { g.Level = &n })(value)
}

func readHitDice(value string) (func(*Group), error) {
	hitDice, err := dice.ParseHitDice(value)
	return func(g *Group) { g.HitDice = &hitDice }, err
}

// readFigure reads the labelled figure with which a text begins, if there is one.
func readFigure(text string) (token, error) {
	for _, form := range figureForms {
		match := form.pattern.FindStringSubmatch(text)
		if match == nil || form.mayBeCount && isCountBeforeLabel(text, match[1]) {
			continue
		}
		say, err := form.read(match[2])
		return token{meaning: meaning{kind: figure, say: say, topic: form.topic}, end: len(match[1])}, err
	}
	return token{}, nil
}

var (
	numberAndLabel = regexp.MustCompile(`(?i)^(\d+) (` + levelLabel + `)?`)
	nextNumber     = regexp.MustCompile(`(?i)^(?:[ -]|\. )?(\d+)\b( ?(?:` + figureLabel + `)\b)?`)
)

// isCountBeforeLabel reports whether a label between two numbers belongs to the second. That of a level always does.
// Any other goes with the smaller number, so that "20 HD 3 ogres" and "3 HD 20 ogres" are the same.
func isCountBeforeLabel(text, figure string) bool {
	before := numberAndLabel.FindStringSubmatch(figure)
	after := nextNumber.FindStringSubmatch(text[len(figure):])
	if before == nil || after == nil || after[2] != "" {
		return false
	}
	// A number that overflows reads as the largest.
	first, _ := strconv.Atoi(before[1])
	second, _ := strconv.Atoi(after[1])
	return before[2] != "" || first > second
}
