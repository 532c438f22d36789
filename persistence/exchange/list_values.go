package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

var (
	// displayKeys only say how a note is to look.
	displayKeys = []string{"layout", "statblock", "image", "img", "columns", "columnwidth", "forcecolumns", "dice", "render", "cssclass"}
	// keyBreak is where two words of a key meet, as in "hitDice" and "hit_dice".
	keyBreak = regexp.MustCompile(`([a-z])([A-Z])|_`)
)

// readListed takes each key for a label, as a spreadsheet's heading is taken.
func readListed(r *rules.Set, record *importplan.Record, values []*tree) {
	var actions []*tree
	for _, b := range values {
		key := strings.ToLower(b.key)
		label := explain.Capital(keyBreak.ReplaceAllString(b.key, "$1 $2"))
		field, _ := importplan.FieldOf(label)
		if strings.EqualFold(label, string(field)) {
			label = string(field)
		}
		switch {
		case slices.Contains(displayKeys, key):
		case key == "player" && b.value != "":
			record.Kind = roster.PC
			addRemark(record, label, b.value)
		case key == "speed":
			addRemark(record, "Move", strings.TrimPrefix(b.words(", "), "walk "))
		case len(b.branches) == 0:
			addLabelled(record, label, b.value)
		case key == "actions" || field == importplan.Attacks:
			actions = append(actions, b.branches...)
			addRemark(record, label, describeMembers(b, "; "))
		case b.branches[0].key != "":
			readGroup(record, label, b)
		case key == "stats" && len(b.branches) == len(importplan.Abilities):
			for i, ability := range importplan.Abilities {
				record.Add(ability, b.branches[i].value)
			}
		case field == importplan.Damage || field == importplan.Class || field == importplan.Level || field == importplan.Saves:
			addLabelled(record, label, describeMembers(b, "/"))
		default:
			addLabelled(record, label, describeMembers(b, "; "))
		}
	}
	if record.Text(importplan.Damage) == "" {
		readActions(r, record, actions)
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
		case slices.Contains([]string{"value", "descending", "dac", "total", "average"}, strings.ToLower(b.key)):
			addLabelled(record, label, b.value)
		default:
			addLabelled(record, label+" "+b.key, b.words(", "))
		}
	}
}

func describeMembers(list *tree, separator string) string {
	var parts []string
	for _, member := range list.branches {
		text := strings.TrimSpace(member.key + " " + member.words(", "))
		name := member.text("name")
		count := cmp.Or(member.number("qty"), member.number("quantity"))
		switch about := member.text("desc"); {
		case about != "":
			text = fmt.Sprintf("%s (%s)", name, about)
		case name != "" && (len(member.branches) == 1 || count > 0):
			text = gearLine(name, count)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, separator)
}
