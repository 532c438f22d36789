package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

// largestBand is the most characters that one stat block makes.
const largestBand = 1000

// block is a stat block being read.
type block struct {
	importplan.Record
	rules *rules.Set
	name  string
	// count is 0 if the block gives none. hp and xp are dealt to its members in order.
	count  int
	hp, xp []string
}

func (b *block) warn(format string, args ...any) {
	b.Warnings = append(b.Warnings, fmt.Sprintf(format, args...))
}

// set gives a field its value, unless it has one: of alternatives, the first is taken.
func (b *block) set(f importplan.Field, value string) {
	if b.Cell(f).Text == "" {
		b.Add(f, value)
	}
}

// records reads a paragraph as numbered characters or, for an army, as one unit.
// The whole of it goes to the notes, so whatever is not read is still there.
func (p paragraph) records(r *rules.Set, o Options) []importplan.Record {
	b := &block{Record: importplan.Record{Place: "line " + strconv.Itoa(p.line), Kind: string(o.Kind), Quoted: true}, rules: r}
	if len(p.text) > longestBlock || !opening.MatchString(p.text) {
		b.Skip = importplan.Quote(p.text) + " is not a stat block"
		return []importplan.Record{b.Record}
	}
	head, body := cutHead(p.text)
	b.readHead(head)
	for _, c := range readClauses(labelsFirst(body)) {
		b.read(c)
	}
	if b.Cell(importplan.Damage).Text == "" {
		b.Add(importplan.Damage, damageAmongAttacks(b.Cell(importplan.Attacks).Text))
	}
	if b.count == 0 {
		b.count = max(len(b.hp), 1)
	}
	switch {
	case b.name == "":
		b.Skip = importplan.Quote(p.text) + " has no name before its figures"
	case o.Army != "":
		return []importplan.Record{b.unit(o.Army, p.text)}
	case b.count > largestBand:
		b.Add(importplan.Name, b.name)
		b.Skip = fmt.Sprintf("%s is more than the %s characters that one block may make: import it as a unit", explain.Number(b.count), explain.Number(largestBand))
	default:
		return b.members(p.text)
	}
	return []importplan.Record{b.Record}
}

func (b *block) unit(army, text string) importplan.Record {
	b.Cells = slices.DeleteFunc(b.Cells, func(c importplan.Cell) bool {
		return c.Field != importplan.HitDice && c.Field != importplan.AC && c.Field != importplan.Class
	})
	if level := figures.FindString(b.Cell(importplan.Class).Text); level != "" {
		b.set(importplan.HitDice, level)
	}
	b.Add(importplan.Army, army)
	b.Add(importplan.Name, b.name)
	b.Add(importplan.Count, strconv.Itoa(b.count))
	b.Add(importplan.ArmyNotes, text)
	return b.Record
}

func (b *block) members(text string) []importplan.Record {
	if b.Cell(importplan.Class).Text == "" {
		b.Kind = string(roster.Monster)
	}
	switch {
	case len(b.hp) > b.count:
		b.warn("it gives %d lots of hit points for %d, and the rest are only in the notes", len(b.hp), b.count)
	case len(b.hp) > 1 && len(b.hp) < b.count:
		b.warn("it gives %d lots of hit points for %d", len(b.hp), b.count)
	}
	deal := func(values []string, i int) string {
		if len(values) == 1 {
			i = 0
		}
		if i < len(values) {
			return values[i]
		}
		return ""
	}
	records := make([]importplan.Record, b.count)
	for i := range records {
		member := b.Record
		member.Cells = slices.Clone(b.Cells)
		name := b.name
		if b.count > 1 {
			name += " " + strconv.Itoa(i+1)
		}
		member.Add(importplan.Name, name)
		member.Add(importplan.HP, deal(b.hp, i))
		member.Add(importplan.XP, deal(b.xp, i))
		member.Add(importplan.Notes, text)
		records[i], b.Warnings = member, nil
	}
	return records
}

var (
	figures = regexp.MustCompile(`\d+`)
	// scanned is a figure in which a scanner has taken a 1 or a 0 for a letter.
	scanned      = regexp.MustCompile(`[\dlIO|d+/-]+`)
	misread      = strings.NewReplacer("l", "1", "I", "1", "|", "1", "O", "0")
	each         = regexp.MustCompile(`(?i) ?\b(?:each|ea|apiece)\b\.?| ?\([^)]*\)| or .*`)
	listMarks    = regexp.MustCompile(`,? (?:and|&) |, ?| `)
	thousands    = regexp.MustCompile(`(\d),(\d{3})\b`)
	repeated     = regexp.MustCompile(`^(\d+)[x×](\d+)$`)
	levelAndXP   = regexp.MustCompile(`^[\dIVXAB]+ ?/ ?`)
	perHitPoint  = regexp.MustCompile(`(?i) ?\+ ?\d+ ?(?:/|per) ?hp.*`)
	attackDamage = regexp.MustCompile(`(?:(\d+) ?[x×]? )?[^(),]*\((\d*d\d+(?: ?[+-] ?\d+)?|\d+-\d+)[^)]*\)( or)?`)
)

// mend reads letters among figures as the digits that they look like, and says so.
func (b *block) mend(c clause) string {
	var mended strings.Builder
	last := 0
	for _, at := range scanned.FindAllStringIndex(c.value, -1) {
		word := c.value[at[0]:at[1]]
		alone := (at[0] == 0 || !isLetter(c.value[at[0]-1])) && (at[1] == len(c.value) || !isLetter(c.value[at[1]]))
		if alone && (at[0] == 0 && !strings.Contains(word, "d") || strings.ContainsAny(word, "0123456789")) {
			mended.WriteString(c.value[last:at[0]] + misread.Replace(word))
			last = at[1]
		}
	}
	value := mended.String() + c.value[last:]
	if value != c.value {
		b.warn("%s %s looks badly scanned, and is read as %s", c.label, importplan.Quote(c.value), importplan.Quote(value))
	}
	return value
}

func (b *block) read(c clause) {
	if c.value == "" {
		return
	}
	switch c.field {
	case importplan.Remark:
		if c.label == "" && !c.wordy && !b.readCalling(c.value) && figures.MatchString(c.value) {
			b.warn("%s is not read, and is kept in the notes", importplan.Quote(c.value))
		}
	case importplan.Class:
		if !b.readCalling(c.value) {
			b.set(c.field, c.value)
		}
	case importplan.Size:
		b.set(c.field, c.value)
	case importplan.Count:
		if n, err := strconv.Atoi(c.value); err == nil && b.count == 0 {
			b.count = max(n, 0)
		}
	case importplan.HP:
		if b.hp == nil {
			b.hp = readList(b.mend(c))
		}
	case importplan.XP:
		if strings.Contains(c.label, "/") {
			c.value = levelAndXP.ReplaceAllString(c.value, "")
		}
		if c.value = perHitPoint.ReplaceAllString(c.value, ""); b.xp == nil && figureNext.MatchString(c.value) {
			b.xp = readList(b.mend(c))
		}
	case importplan.Str, importplan.Dex, importplan.Con, importplan.Int, importplan.Wis, importplan.Cha:
		const modifiers = "its abilities are modifiers, not scores, and are only in the notes"
		switch signed := c.value[0] == '+' || c.value[0] == '-'; {
		case signed && !slices.Contains(b.Warnings, modifiers):
			b.warn(modifiers)
		// A monster's Intelligence is a word, with or without a range.
		case !signed && (c.field != importplan.Int || score.MatchString(c.value)):
			b.set(c.field, b.mend(c))
		}
	default:
		b.set(c.field, b.mend(c))
	}
}

// readList reads "5, 9, 7 and 3", "3 each" or "4x2, 7". Anything else stays whole, to be reported.
func readList(text string) (values []string) {
	bare := strings.ReplaceAll(strings.ReplaceAll(each.ReplaceAllString(text, ""), " x ", "x"), " x", "x")
	for _, value := range listMarks.Split(thousands.ReplaceAllString(bare, "$1$2"), largestBand+1) {
		times := 1
		if m := repeated.FindStringSubmatch(value); m != nil {
			// The pattern admits only digits, and too many read as the largest number.
			times, _ = strconv.Atoi(m[2])
			value = m[1]
		}
		if value == "" || value[0] < '0' || value[0] > '9' || times > largestBand-len(values) {
			return []string{cmp.Or(text, value)}
		}
		values = append(values, slices.Repeat([]string{value}, times)...)
	}
	return values
}

// damageAmongAttacks finds the dice in "2 x claw (1d3), 1 x bite (1d6)", as the Basic clones write them.
func damageAmongAttacks(attacks string) string {
	var blows []string
	for _, m := range attackDamage.FindAllStringSubmatch(attacks, -1) {
		if blows = append(blows, cmp.Or(m[1], "1")+"x"+m[2]); m[3] != "" {
			break
		}
	}
	return strings.Join(blows, "/")
}
