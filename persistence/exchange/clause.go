package exchange

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
)

// clause is a label of a stat block with its value. With no label, it is words that stand by themselves.
type clause struct {
	field        importplan.Field
	label, value string
	// wordy is a label whose value is words, in which only a clear label is another.
	wordy bool
}

// labels are the labels of every dialect, as patterns without regard to letter case. Those with no
// field only end the value before them.
var labels = []struct {
	field   importplan.Field
	pattern string
	wordy   bool
}{
	{importplan.THAC0, `t(?:h|ii|l-l) ?ac ?[0oø]`, false},
	{importplan.AC, `armou?r class|a\.c\.?|ac`, false},
	{importplan.HitDice, `hit dice|hit die|h\.d\.?|h ?d|iid`, false},
	{importplan.HP, `hit points|h\.p\.?|hps?|hits|lip`, false},
	{importplan.Attacks, `(?:no\.? ?(?:of )?|number of |# ?(?:of )?)(?:attacks|att?k?s?)|attacks|atks?|att|at`, false},
	{importplan.Damage, `damage ?/ ?attack|damage|dmg|dam|dm|d/a`, false},
	{importplan.XP, `level ?/ ?x\.?p\.?(?: value)?|cl ?/ ?xp|x\.?p\.?(?: value)?|exp`, false},
	{importplan.Level, `level|lvl?`, false},
	{importplan.Class, `class`, false},
	{importplan.Count, `no\.? ?(?:appearing|enc(?:ountered|\.)?)|na`, false},
	{importplan.Str, `strength|str`, false}, {importplan.Dex, `dexterity|dex`, false}, {importplan.Con, `constitution|con|co`, false},
	{importplan.Int, `intelligence|int|in`, false}, {importplan.Wis, `wisdom|wis`, false}, {importplan.Cha, `charisma|cha|chr|ch`, false},
	{importplan.Size, `size|sz`, false},
	{importplan.Remark, `movement|move|mv|morale|ml|alignment|al|saving throws?|save as|saves?|sv|magic resistance|mr|treasure type|treasure|tt|aac|bhb|ab|frequency|` +
		`% in lair|lair probability|climate/terrain|organi[sz]ation|activity cycle|diet|psionic ability`, false},
	{importplan.Remark, `special attacks?|special defen[cs]es?|special|spells?|sa|sd|sq|equipment|possessions|gear`, true},
}

var (
	labelled = func() *regexp.Regexp {
		patterns := make([]string, len(labels))
		for i, l := range labels {
			patterns[i] = "(" + l.pattern + ")"
		}
		re := regexp.MustCompile(`^(?:(?i:` + strings.Join(patterns, "|") + `)|([SIWDC]))`)
		re.Longest()
		return re
	}()
	// figureNext is a value that starts with a figure, allowing for a 1 that was scanned as a letter.
	figureNext = regexp.MustCompile(`^\.? ?(?:[+-]? ?[\d½¼]|[lI|O](?:[\dO]|d\d|[-+/]\d|\b)|d\d)`)
	// valueFirst is a clause such as "14 hp", "5, 9 hp each" or "2 attacks".
	valueFirst = regexp.MustCompile(`(?i)(^ ?|[;:(\[.] ?)(\d[\d+/, -]*?|½) ?(hd|hp|xp|ac|hit dice|hit points|attacks?)( each)?( ?(?:[;,.()\]]|$))|(, )(\d{1,3}(?:,\d{3})*|\d[\d+/-]*|½) ?(hd|hp|xp|ac|hit dice|hit points|attacks?)( each)?( ?(?:[;,.()\]]|$))`)
	// hpInBrackets follows Hit Dice: "HD 2 (hp 9)".
	hpInBrackets = regexp.MustCompile(`(?i)\((hp [^()]*)\)`)
)

// labelsFirst puts each label before its value, and frees hit points from their brackets.
func labelsFirst(body string) string {
	// A match takes the mark that the next one starts with, so neighbours need a second round.
	for range 2 {
		body = valueFirst.ReplaceAllString(body, "$1$6$3$8 $2$7$4$9$5${10}")
	}
	return hpInBrackets.ReplaceAllString(body, "; $1;")
}

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' || b >= 0x80 }

// labelAt reads a label from the start of text. After a mark any label will do. Elsewhere it needs
// a colon or, outside a wordy value, a figure or capitals: "at" and "special" are also words.
func labelAt(text string, afterMark, inWords bool) (c clause, length int) {
	m := labelled.FindStringSubmatchIndex(text)
	if m == nil {
		return c, 0
	}
	c.label, length = text[:m[1]], m[1]
	for i, l := range labels {
		if m[2*i+2] >= 0 {
			c.field, c.wordy = l.field, l.wordy
		}
	}
	rest := text[length:]
	colon, figure := strings.HasPrefix(strings.TrimLeft(rest, " ."), ":"), figureNext.MatchString(rest)
	capitals := c.label == strings.ToUpper(c.label)
	switch {
	case rest != "" && isLetter(rest[0]) && !strings.HasPrefix(rest, "½") && (!figure || !capitals || len(c.label) == 1 && rest[0] != 'l'):
	case colon:
		return c, length
	case len(c.label) == 1:
		if afterMark && (figure || c.label == "D") || figure && !inWords {
			return c, length
		}
	case afterMark && (figure || capitals || len(c.label) > 2), !inWords && (figure && (capitals || len(c.label) > 2 || c.field == importplan.HP || c.label[0] <= 'Z') || capitals):
		return c, length
	}
	return clause{}, 0
}

// readClauses cuts the figures of a stat block at its labels and semicolons. What is in brackets stays with its value.
func readClauses(body string) []clause {
	clauses := []clause{{}}
	start, depth, afterMark := 0, 0, true
	cut := func(end int, next clause) {
		clauses[len(clauses)-1].value = strings.TrimRight(strings.TrimLeft(body[start:end], " :=."), " ,.")
		clauses = append(clauses, next)
	}
	for i := 0; i < len(body); i++ {
		b, last := body[i], clauses[len(clauses)-1]
		// A label's value is never a label itself: "AL C", "SZ S".
		awaited := last.label != "" && strings.Trim(body[start:i], " :=.") == "" && (last.field == importplan.Remark || last.field == importplan.Size || last.field == importplan.Class)
		if depth == 0 && !awaited && (isLetter(b) || b == '#' || b == '%') && (i == 0 || strings.IndexByte(" ;,.)]([", body[i-1]) >= 0) {
			if next, length := labelAt(body[i:], afterMark, last.wordy); length > 0 {
				cut(i, next)
				start, i, afterMark = i+length, i+length-1, false
				continue
			}
		}
		switch {
		case b == '(' || b == '[':
			depth++
		case depth > 0 && (b == ')' || b == ']'):
			depth--
		case depth == 0 && (b == ';' || b == ')' || b == ']' || b == '.' && i > start && strings.HasPrefix(body[i:], ". ")):
			cut(i, clause{wordy: last.wordy})
			start, afterMark = i+1, true
			continue
		}
		afterMark = b == ',' && !last.wordy || b == ' ' && afterMark
	}
	cut(len(body), clause{})
	placeLetters(clauses)
	return clauses
}

var (
	abilityLetters = map[string]importplan.Field{"S": importplan.Str, "I": importplan.Int, "W": importplan.Wis, "D": importplan.Dex, "C": importplan.Con}
	score          = regexp.MustCompile(`^[+-]?\d\d?(?: ?[/(] ?\d\d\)?)?$`)
	levelOnly      = regexp.MustCompile(`^\d\d?(?:/[A-Z]{1,2}\d\d?)*$`)
)

// placeLetters decides what each one-letter label is. In a run of scores it is an ability; elsewhere D is
// damage, and a letter with a level is a class.
func placeLetters(clauses []clause) {
	isScore := func(i, step int) bool {
		for i += step; i >= 0 && i < len(clauses); i += step {
			if c := clauses[i]; c.label != "" || c.value != "" {
				f, _ := importplan.FieldOf(c.label)
				_, letter := abilityLetters[c.label]
				return score.MatchString(c.value) && (letter || slices.Contains(strings.Fields("Str Dex Con Int Wis Cha"), string(f)) || c.field == importplan.Con)
			}
		}
		return false
	}
	damages := 0
	for i := len(clauses) - 1; i >= 0; i-- {
		c := &clauses[i]
		field, letter := abilityLetters[c.label]
		switch {
		case !letter:
		case score.MatchString(c.value) && (isScore(i, -1) || (c.label == "S" || c.label == "I") && isScore(i, 1) || c.label == "S"):
			c.field = field
		case c.label == "D" && (damages == 0 || !levelOnly.MatchString(c.value)):
			c.field = importplan.Damage
		case levelOnly.MatchString(c.value):
			c.field = importplan.Class
		}
		if c.field == importplan.Damage {
			damages++
		}
	}
	for i, c := range clauses {
		if c.field == importplan.Class && len(c.label) == 1 {
			clauses[i].label, clauses[i].value = "Class", c.label+c.value
		}
	}
}
