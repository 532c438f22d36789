package phrase

import (
	"regexp"
	"strings"
	"unicode"

	"muster/domain/entity"
	"muster/domain/roster"
)

const (
	// pairPattern is a number, or two such as those of "18/76" and "12/21 hp".
	pairPattern   = `-?\d+(?:/\d+)?`
	levelsPattern = `\d+(?: ?/ ?\d+)*`
	goldTopic     = "gold"
	levelTopic    = "Hit Dice or level"
)

// sheetFigure is a figure of a sheet, whose label may come before its value or after.
type sheetFigure struct {
	topic, label, value string
	set                 func(c *roster.Character, value string) error
}

var sheetFigures = []sheetFigure{
	{"Strength", `str(?:ength)?`, pairPattern, (*roster.Character).SetStrength},
	{"Dexterity", `dex(?:terity)?`, `\d+`, setScore("DEX")},
	{"Constitution", `con(?:stitution)?`, `\d+`, setScore("CON")},
	{"Intelligence", `int(?:elligence)?`, `\d+`, setScore("INT")},
	{"Wisdom", `wis(?:dom)?`, `\d+`, setScore("WIS")},
	{"Charisma", `cha(?:risma)?|chr`, `\d+`, setScore("CHA")},
	{"hit points", hpLabel, pairPattern, setHitPoints},
	{"defence pool", `dp|defen[cs]e pool`, `\d+`, setNumber(func(c *roster.Character, n int) { c.SetDP(n) })},
	{"AC", acLabel, `-?\d+`, setNumber(func(c *roster.Character, n int) { c.TypedAC = &n })},
	{"THAC0", `thac[0o]`, `-?\d+`, setNumber(func(c *roster.Character, n int) { c.TypedTHAC0 = &n })},
	{"XP", `xp|experience`, numberPattern, setNumber(setXP)},
	{goldTopic, `gp|gold`, numberPattern, setNumber(func(c *roster.Character, n int) { c.Gold = n })},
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
			say := func(d *draft) error { return f.set(&d.Sheet, match[2]+match[3]) }
			return piece{role: aFact, end: len(match[1]), topic: f.topic, say: say}
		}
	}
	return piece{}
}

func setNumber(set func(*roster.Character, int)) func(*roster.Character, string) error {
	return func(c *roster.Character, value string) error {
		n, err := entity.ReadNumber(value)
		set(c, n)
		return err
	}
}

func scoreOf(a *roster.Abilities, ability string) *int {
	return map[string]*int{"STR": &a.Str, "DEX": &a.Dex, "CON": &a.Con, "INT": &a.Int, "WIS": &a.Wis, "CHA": &a.Cha}[ability]
}

func setScore(ability string) func(*roster.Character, string) error {
	return setNumber(func(c *roster.Character, n int) { *scoreOf(&c.Abilities, ability) = n })
}

func setXP(c *roster.Character, n int) {
	c.XP = n
	c.Untyped.XP = false
}

// setHitPoints reads full hit points, or those left and then the full ones.
func setHitPoints(c *roster.Character, value string) error {
	points, err := readNumbers(value)
	if err != nil {
		return err
	}
	c.HP = points[0]
	c.MaxHP = points[len(points)-1]
	return entity.CheckRange("full hit points", c.MaxHP, 1, roster.MaxHP)
}

// readNumbers reads numbers with strokes between them.
func readNumbers(text string) (numbers []int, err error) {
	for part := range strings.SplitSeq(text, "/") {
		n, err := entity.ReadNumber(part)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

var (
	letters     = regexp.MustCompile(`\pL+`)
	classLevels = opening(` ?(?:` + levelLabel + `\.? ?)?(` + levelsPattern + `)`)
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
		return regexp.MustCompile(`(?i)^(?:` + label + `[ :.=]*` + pairPattern + `)*(` + label + `\b)?`)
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

// readLevelOrHitDice reads a level that stands apart from its class, or Hit Dice.
func readLevelOrHitDice(text string) piece {
	if match := severalOf.FindStringSubmatch(text); match != nil {
		return piece{role: aFact, end: len(match[1]), topic: levelTopic, say: func(d *draft) (err error) {
			d.looseLevels, err = readNumbers(match[2])
			return err
		}}
	}
	t, err := readFigure(text)
	if t.topic != levelTopic {
		return piece{}
	}
	return piece{role: aFact, end: t.end, topic: levelTopic, say: func(d *draft) error {
		var said Group
		t.say(&said)
		d.hitDice = said.HitDice
		if said.Level != nil {
			d.looseLevels = []int{*said.Level}
		}
		return err
	}}
}
