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
	"muster/domain/rules"
)

var (
	// One of the sureSigns makes a creature of something with a name. Otherwise it takes two signs of either sort.
	sureSigns  = []importplan.Field{importplan.HitDice, importplan.HP, importplan.MaxHP, importplan.Class}
	otherSigns = []importplan.Field{importplan.AC, importplan.THAC0, importplan.Level, importplan.Count, importplan.Army}
	// displayKeys only say how a note is to look.
	displayKeys = []string{"layout", "statblock", "image", "img", "columns", "columnwidth", "forcecolumns", "dice", "render", "cssclass"}
)

// listEntries finds the creatures of a YAML or JSON file, however they are grouped.
func listEntries(values []*tree) (entries []entry) {
	for _, value := range values {
		entries = appendListed(entries, value)
	}
	for i := range entries {
		entries[i].place = "entry " + strconv.Itoa(i+1)
	}
	return entries
}

func appendListed(entries []entry, t *tree) []entry {
	var name *tree
	var sure, other int
	for _, b := range t.branches {
		switch field, _ := importplan.FieldOf(b.key); {
		case field == importplan.Name && b.value != "" && (name == nil || strings.EqualFold(b.key, "name")):
			name = b
		case slices.Contains(sureSigns, field):
			sure++
		case slices.Contains(otherSigns, field):
			other++
		}
	}
	// Something that is named only by its key must have Hit Dice or hit points, which a block of defaults lacks.
	isCreature := sure+other >= 2 && (name != nil || slices.ContainsFunc(t.branches, isVitality))
	if !isCreature {
		before := len(entries)
		for _, b := range t.branches {
			entries = appendListed(entries, b)
		}
		if name == nil || slices.ContainsFunc(entries[before:], func(e entry) bool { return e.skip == "" }) {
			return entries
		}
		entries = entries[:before]
	}
	e := entry{name: cmp.Or(name, &tree{value: t.key}).value, takesKind: true, takesArmy: true}
	e.read = func(_ *rules.Set, record *importplan.Record) {
		readListed(record, slices.DeleteFunc(slices.Clone(t.branches), func(b *tree) bool { return b == name }))
	}
	if !isCreature && sure == 0 {
		e.skip = importplan.Quote(e.name) + " has no Hit Dice, hit points or class, so it is not a creature"
	}
	return append(entries, e)
}

func isVitality(t *tree) bool {
	field, _ := importplan.FieldOf(t.key)
	return field != importplan.Class && slices.Contains(sureSigns, field)
}

var keyBreak = regexp.MustCompile(`([a-z])([A-Z])|_`)

// readListed takes each key for a label, as a spreadsheet's heading is taken.
func readListed(record *importplan.Record, values []*tree) {
	var actions []*tree
	for _, b := range values {
		key := strings.ToLower(b.key)
		label := explain.Capital(keyBreak.ReplaceAllString(b.key, "$1 $2"))
		field, _ := importplan.FieldOf(label)
		switch {
		case slices.Contains(displayKeys, key):
		case len(b.branches) == 0:
			addLabelled(record, label, b.value)
		case b.branches[0].key != "":
			readGroup(record, label, b)
		case key == "stats" && len(b.branches) == len(importplan.Abilities):
			for i, ability := range importplan.Abilities {
				record.Add(ability, b.branches[i].value)
			}
		case key == "actions" || field == importplan.Attacks:
			actions = append(actions, b.branches...)
			addRemark(record, label, describeMembers(b, "; "))
		case field == importplan.Damage || field == importplan.Class || field == importplan.Level || field == importplan.Saves:
			addLabelled(record, label, describeMembers(b, "/"))
		default:
			addLabelled(record, label, describeMembers(b, "; "))
		}
	}
	if record.Text(importplan.Damage) == "" {
		readActions(record, actions)
	}
}

// readGroup reads values under one key: "hp: {current: 3, max: 8}", or "scores: {str: 9, dex: 12}".
func readGroup(record *importplan.Record, label string, group *tree) {
	field, _ := importplan.FieldOf(label)
	isScores := group.branch("str") != nil || group.branch("strength") != nil
	if field != importplan.HP && field != importplan.AC && !isScores {
		addRemark(record, label, group.words(", "))
		return
	}
	for _, b := range group.branches {
		switch {
		case isScores:
			addLabelled(record, explain.Capital(b.key), b.words(", "))
		case b.key == "value" || b.key == "descending":
			addLabelled(record, label, b.value)
		default:
			addLabelled(record, label+" "+b.key, b.words(", "))
		}
	}
}

func describeMembers(list *tree, separator string) string {
	var parts []string
	for _, member := range list.branches {
		text := member.words(", ")
		if name, about := member.text("name"), member.text("desc"); about != "" {
			text = fmt.Sprintf("%s (%s)", name, about)
		} else if len(member.branches) == 1 {
			text = cmp.Or(name, text)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, separator)
}

const blowPattern = `(\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*)`

var (
	// blowsInWords are the ways in which an action gives its damage, the surest first.
	blowsInWords = []*regexp.Regexp{
		regexp.MustCompile(`(?i)` + blowPattern + `\)?(?: \w+)? (?:damage|dmg)`),
		regexp.MustCompile(`(?i)(?:damage|dmg|hit):? (?:\d+ )?\(?` + blowPattern),
		regexp.MustCompile(`(?i)\(` + blowPattern + `[ ),]`),
		regexp.MustCompile(`(?i)^` + blowPattern + `(?:$|[ ,;])`),
	}
	actionCount = regexp.MustCompile(`(?i)^(\d+) ?[x×]? |[x×] ?(\d+)\)?$`)
)

// readActions takes a round's attacks from the actions that say how often they are made, or else from the first that does damage.
func readActions(record *importplan.Record, actions []*tree) {
	var routine, uncounted []string
	for _, action := range actions {
		damage := cmp.Or(action.text("damage", "dmg", "damage_dice"), blowIn(cmp.Or(action.text("desc", "description"), action.value)))
		times := action.text("count", "number")
		if m := actionCount.FindStringSubmatch(cmp.Or(action.text("name"), action.value)); m != nil {
			times = m[1] + m[2]
		}
		n, err := strconv.Atoi(times)
		switch {
		case damage == "":
		case err == nil:
			routine = append(routine, repeatBlow(damage, n)...)
		default:
			uncounted = append(uncounted, damage)
		}
	}
	if routine == nil && uncounted != nil {
		routine = uncounted[:1]
		uncounted = uncounted[1:]
	}
	if len(uncounted) > 0 {
		record.Warn(`attacks with no count, such as "1x", may be alternatives, so they are only in the notes`)
	}
	addRoutine(record, routine)
}

func blowIn(words string) string {
	for _, pattern := range blowsInWords {
		if m := pattern.FindStringSubmatch(words); m != nil && !strings.HasPrefix(strings.TrimPrefix(m[1], "1"), "d20") {
			return m[1]
		}
	}
	return ""
}
