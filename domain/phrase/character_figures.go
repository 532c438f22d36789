package phrase

import (
	"regexp"
	"strings"
	"unicode"

	"muster/domain/entity"
	"muster/domain/figure"
	"muster/domain/roster"
)

const (
	damageTopic = "damage"
	goldTopic   = "gold"
	levelTopic  = "Hit Dice or level"
)

// sheetFigure is a figure of a sheet, whose label may come before its value or after.
type sheetFigure struct {
	topic, label, value string
	set                 func(d *draft, value string) error
}

var sheetFigures = []sheetFigure{
	{"Strength", `str(?:ength)?`, figure.StrengthForm, setStrength},
	{"Dexterity", `dex(?:terity)?`, `\d+`, setScore("DEX")},
	{"Constitution", `con(?:stitution)?`, `\d+`, setScore("CON")},
	{"Intelligence", `int(?:elligence)?`, figure.IntelligenceForm, setIntelligence},
	{"Wisdom", `wis(?:dom)?`, `\d+`, setScore("WIS")},
	{"Charisma", `cha(?:risma)?|chr`, `\d+`, setScore("CHA")},
	{"hit points", hpLabel, figure.HitPointsForm, setHitPoints},
	{"defence pool", `dp|defen[cs]e pool`, `\d+`, setNumber(func(c *roster.Character, n int) { c.SetDP(n) })},
	{"AC", acLabel, figure.ACForm, setAC},
	{"THAC0", `thac[0o]`, figure.ACForm, setTHAC0},
	{"XP", xpLabel, figure.XPForm, setXP},
	{goldTopic, `gp|gold`, figure.NumberForm, setNumber(func(c *roster.Character, n int) { c.Gold = n })},
}

// sheetPatterns has a pattern for each of sheetFigures. The value is its second group or its third.
var sheetPatterns = func() (patterns []*regexp.Regexp) {
	for _, f := range sheetFigures {
		patterns = append(patterns, opening(`(?:`+f.label+`)[ :.=]*(`+f.value+`)|(`+f.value+`) ?(?:`+f.label+`)`))
	}
	return patterns
}()

func (w *sheetWords) readSheetFigure(text string) piece {
	for i, f := range sheetFigures {
		match := sheetPatterns[i].FindStringSubmatch(text)
		if match != nil && (w.games.PlaysD20() || f.topic == goldTopic) {
			say := func(d *draft) error { return f.set(d, match[2]+match[3]) }
			return piece{role: aFact, end: len(match[1]), topic: f.topic, say: say}
		}
	}
	return piece{}
}

func setNumber(set func(*roster.Character, int)) func(*draft, string) error {
	return func(d *draft, value string) error {
		n, err := entity.ReadNumber(value)
		set(&d.Sheet, n)
		return err
	}
}

func scoreOf(a *roster.Abilities, ability string) *int {
	return map[string]*int{"STR": &a.Str, "DEX": &a.Dex, "CON": &a.Con, "INT": &a.Int, "WIS": &a.Wis, "CHA": &a.Cha}[ability]
}

func setScore(ability string) func(*draft, string) error {
	return setNumber(func(c *roster.Character, n int) { *scoreOf(&c.Abilities, ability) = n })
}

func setStrength(d *draft, value string) error {
	read, err := figure.Strength(value)
	d.Sheet.Str = read.Value.Score
	d.Sheet.StrPercent = read.Value.Percent
	return err
}

func setIntelligence(d *draft, value string) error {
	read, err := figure.Intelligence(value)
	d.Sheet.Int = read.Value
	return err
}

// setAC keeps the text, since only the finished sheet can tell whether it is ascending.
func setAC(d *draft, value string) error {
	d.typedAC = value
	return nil
}

func setTHAC0(d *draft, value string) error {
	read, err := figure.THAC0(value)
	d.Sheet.TypedTHAC0 = &read.Value
	return err
}

func setXP(d *draft, value string) error {
	read, err := figure.XP(value, false)
	d.worth = &read.Value
	d.Sheet.Untyped.XP = false
	return err
}

func setHitPoints(d *draft, value string) error {
	read, err := figure.HitPoints(value)
	d.Sheet.HP = read.Value.Left
	d.Sheet.MaxHP = read.Value.Full
	d.doubts.add(value, read.Doubt)
	return entity.FirstError(err, entity.CheckRange("full hit points", read.Value.Full, 1, roster.MaxHP))
}

var (
	letters     = regexp.MustCompile(`\pL+`)
	classLevels = opening(` ?(?:` + levelLabel + `\.? ?)?(` + figure.LevelsForm + `)`)
	// levelsCell is a clause that is nothing but levels, as in a row copied from a spreadsheet.
	levelsCell = regexp.MustCompile(`^(, (\d\d?(?:/\d\d?)*))(?:$|, )`)
	severalOf  = opening(levelLabel + `s?[ :.]*(\d+(?:/\d+)+)`)
	// danglingLabel has a group that matches if a run of labels and numbers ends in a label, as "hp 17 dex" does.
	danglingLabel = func() *regexp.Regexp {
		labels := []string{hitDiceLabel}
		for _, f := range sheetFigures {
			labels = append(labels, f.label)
		}
		label := ` ?(?:` + strings.Join(labels, "|") + `)`
		return regexp.MustCompile(`(?i)^(?:` + label + `[ :.=]*` + figure.HitPointsForm + `)*(` + label + `\b)?`)
	}()
)

// readClass reads a class with any levels that follow it: "thief", "magic user 5", "T6", or the end of "fighter/thief 4/5".
func (w *sheetWords) readClass(text string) piece {
	const mostWordsOfClass = 4
	words := letters.FindAllStringIndex(text, mostWordsOfClass)
	for i := len(words) - 1; i >= 0 && words[0][0] == 0; i-- {
		name, rest := text[:words[i][1]], text[words[i][1]:]
		class, known := w.rules.Characters.ClassCalled(name)
		if !known {
			continue
		}
		typed, levels := levelsAfterClass(rest)
		if !isSurelyClass(name, rest, typed) {
			continue
		}
		return piece{role: aClass, end: len(name) + len(typed), say: func(d *draft) error { return d.addClass(class.ID, levels) }}
	}
	return piece{}
}

// levelsAfterClass finds the levels with which a text begins. The number of "thief 21 hp" is none, but that of "thief 5 hp 21" is.
func levelsAfterClass(text string) (typed, levels string) {
	if cell := levelsCell.FindStringSubmatch(text); cell != nil {
		return cell[1], cell[2]
	}
	match := classLevels.FindStringSubmatch(text)
	if match == nil {
		return "", ""
	}
	rest := text[len(match[1]):]
	if danglingLabel.FindStringSubmatch(rest)[1] != "" || thousands.MatchString(rest) {
		return "", ""
	}
	return match[1], match[2]
}

var thousands = regexp.MustCompile(`^,\d{3}\b`)

// isSurelyClass keeps "a", "Dr" and the like from being taken for abbreviations, unless a level or another class follows.
func isSurelyClass(name, rest, levels string) bool {
	const longestAbbreviation = 3
	switch {
	case strings.HasPrefix(rest, "/"):
		return true
	case strings.HasPrefix(rest, "'") || strings.HasPrefix(rest, "’"):
		return false
	case strings.EqualFold(name, "a"):
		return levels != "" && unicode.IsDigit(rune(rest[0]))
	}
	return len(name) > longestAbbreviation || levels != ""
}

// readLevelHitDiceOrDamage reads the figures that a line of foes may also give. The level is one that stands apart from its class.
func readLevelHitDiceOrDamage(text string) piece {
	if match := severalOf.FindStringSubmatch(text); match != nil {
		return piece{role: aFact, end: len(match[1]), topic: levelTopic, say: func(d *draft) (err error) {
			d.looseLevels, err = figure.Levels(match[2])
			return err
		}}
	}
	t, err := readFigure(text)
	if t.topic != levelTopic && t.topic != damageTopic {
		return piece{}
	}
	return piece{role: aFact, end: t.end, topic: t.topic, say: func(d *draft) error {
		if err != nil {
			return err
		}
		var said Group
		t.say(&said)
		d.doubts = append(d.doubts, said.doubts...)
		switch {
		case said.Level != nil:
			d.looseLevels = []int{*said.Level}
		case said.Damage != nil:
			d.Sheet.Arms.Natural = said.Damage.Dice()
		default:
			d.hitDice = said.HitDice
		}
		return nil
	}}
}
