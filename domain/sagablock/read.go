package sagablock

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
)

const signed = `([+-]? ?\d{1,3})`

var (
	figure         = regexp.MustCompile(signed)
	characteristic = regexp.MustCompile(`(?i)\b(int|cun|per|pre|prs|com|str|sta|stm|dex|qik|qui)[a-z]*:? ?` + signed)
	// scored matches a name, its score, what Puissant adds and a specialty: "Bows 4+2 (long bow)".
	scored = regexp.MustCompile(`^(.*?\D) ?` + signed + `( ?\+ ?\d)? ?(?:\((.*)\))?$`)
	// listed matches one member of a list, with any commas in its brackets.
	listed = regexp.MustCompile(`(?:[^,;()]|\([^)]*\)?)+`)
	art    = regexp.MustCompile(`\b([A-Z][a-z])[a-z]* ?(\d{1,2})(?: ?\+ ?(\d))?`)
	power  = regexp.MustCompile(`(?i)^[-• ]*([^,:]{1,60})[,:].{0,30}?\binit\w*:? ?` + signed)

	otherSpellings = map[string]string{"cun": "int", "prs": "pre", "stm": "sta", "qui": "qik"}
	// onSheet are the labels whose whole text is read, and need not be kept in the notes.
	onSheet = []string{"size", "abilities", "fatigue levels", "wound penalties"}
)

// number reads what a pattern has admitted as a figure.
func number(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(text, " ", "")) // A missing figure reads as 0.
	return n
}

// figures lists the first few figures of a text.
func figures(text string) (all []int) {
	for _, found := range figure.FindAllString(text, 2) {
		all = append(all, number(found))
	}
	return all
}

func members(list string) (all []string) {
	for _, member := range listed.FindAllString(entity.Tidy(list), longestList) {
		member = strings.Trim(member, ". ")
		if member != "" {
			all = append(all, member)
		}
	}
	return all
}

// Read gives a record the block's saga sheet, and keeps the rest of the block in its notes.
func (b *Block) Read(r *rules.Set, record *importplan.Record) {
	s := NewSheet(r.Saga, record)
	s.readCharacteristics(b.text("characteristics"))
	if size := figures(b.text("size")); size != nil {
		s.Size = size[0]
	}
	if confidence := figures(b.text("confidence")); confidence != nil {
		s.Confidence = confidence[0]
		s.ConfidencePoints = confidence[len(confidence)-1]
	}
	for _, name := range slices.Concat(members(b.text("virtues")), members(b.text("flaws"))) {
		s.AddVirtue(name)
	}
	for _, trait := range members(b.text("personality")) {
		if m := scored.FindStringSubmatch(trait); m != nil {
			s.AddTrait(m[1], number(m[2]))
		}
	}
	s.readAbilities(cmp.Or(b.text("abilities"), b.text("pretenses")))
	s.readArts(b.text("arts"))
	for line := range strings.Lines(b.text("powers")) {
		if m := power.FindStringSubmatch(line); m != nil {
			s.Powers = append(s.Powers, saga.Power{Name: m[1], Init: number(m[2])})
		}
	}
	s.readCombat(b)
	var notes []string
	for _, v := range b.values {
		if !slices.Contains(onSheet, v.label) {
			notes = append(notes, explain.Capital(v.label)+": "+strings.TrimSpace(strings.Join(v.lines, "\n")))
		}
	}
	record.Add(importplan.Notes, strings.Join(notes, "\n"))
}

func (s *Sheet) readCharacteristics(text string) {
	found := characteristic.FindAllStringSubmatch(entity.Tidy(text), len(s.Scores))
	for _, m := range found {
		name := strings.ToLower(m[1])
		s.Scores[saga.CharacteristicCalled(cmp.Or(otherSpellings[name], name))] = number(m[2])
		if name == "cun" {
			s.record.Add(importplan.Kind, roster.Monster.Label())
		}
	}
	if len(found) < len(s.Scores) {
		s.record.Warn("only %d of the Characteristics have a figure, so the others are 0", len(found))
	}
}

func (s *Sheet) readAbilities(text string) {
	for _, member := range members(text) {
		m := scored.FindStringSubmatch(member)
		if m == nil || number(m[2]) < 0 {
			s.record.Warn("the Ability %s has no score, and is left out", importplan.Quote(member))
			continue
		}
		s.AddAbility(saga.Ability{Name: m[1], Score: number(m[2]), Puissant: m[3] != "", Specialty: m[4]})
	}
}

// readArts takes a magus's Forms, which add to Soak.
func (s *Sheet) readArts(text string) {
	for _, m := range art.FindAllStringSubmatch(text, longestList) {
		s.Magus = true
		for _, form := range s.rules.Forms {
			if strings.HasPrefix(form, m[1]) {
				s.AddAbility(saga.Ability{Name: form, Score: number(m[2]) + number(m[3])})
			}
		}
	}
}
