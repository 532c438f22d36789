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
	// scored matches a name, its score, what a Virtue adds, experience towards the next score, and a specialty: "Bows 4+2 (5) (long bow)".
	scored = regexp.MustCompile(`^(.*?\D) ?` + signed + `(?: ?\+ ?(\d))? ?(?:[(\[]\d+(?: ?(?i:xp))?[)\]] ?)?(?:\((.*?)\).*)?$`)
	// listed matches one member of a list, with any commas in its brackets.
	listed = regexp.MustCompile(`(?:[^,;()]|\([^)]*\)?)+`)
	art    = regexp.MustCompile(`(\pL{2,}):? ?(\d{1,2})(?: ?\+ ?(\d))?`)
	// power matches a name, a cost and an Initiative: "Stone Gaze, 2 points, Init -4".
	power = regexp.MustCompile(`(?im)^[-• ]*([^,:\n]{1,60})[,:][^\n]{0,30}?\b(?:points?|pts?|cost|variable)\b` +
		`[^\n]{0,20}?\s?\binit\w*:? ?` + signed)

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
	s.readAbilities(cmp.Or(b.text("abilities"), b.text("pretenses")))
	s.readArts(b.text("arts"))
	for _, name := range slices.Concat(members(b.text("virtues")), members(b.text("flaws"))) {
		s.AddVirtue(name)
	}
	for _, trait := range members(b.text("personality")) {
		if m := scored.FindStringSubmatch(trait); m != nil {
			s.AddTrait(m[1], number(m[2]))
		}
	}
	s.readCombat(b)
	for _, m := range power.FindAllStringSubmatch(b.text("powers"), longestList) {
		s.Powers = append(s.Powers, saga.Power{Name: m[1], Init: number(m[2])})
	}
	record.Add(importplan.Notes, b.notes())
}

// notes has the values that say more than a sheet holds.
func (b *Block) notes() string {
	var notes []string
	for _, v := range b.values {
		if !slices.Contains(onSheet, v.label) {
			notes = append(notes, explain.Capital(v.label)+": "+v.text())
		}
	}
	return strings.Join(notes, "\n")
}

// readScores gives the first figure for each Characteristic, with Cunning for Intelligence.
func readScores(text string) map[saga.Characteristic]int {
	scores := map[saga.Characteristic]int{}
	for _, m := range slices.Backward(characteristic.FindAllStringSubmatch(entity.Tidy(text), longestList)) {
		name := strings.ToLower(m[1])
		scores[saga.CharacteristicCalled(cmp.Or(otherSpellings[name], name))] = number(m[2])
	}
	return scores
}

func (s *Sheet) readCharacteristics(text string) {
	found := readScores(text)
	for c, score := range found {
		s.Scores[c] = score
	}
	if strings.HasPrefix(strings.ToLower(text), "cun") {
		s.record.Add(importplan.Kind, roster.Monster.Label())
	}
	if len(found) < len(s.Scores) {
		s.record.Warn("only %d of the Characteristics have a figure, so the others are 0", len(found))
	}
}

func (s *Sheet) readAbilities(text string) {
	var unread []string
	for _, member := range members(text) {
		m := scored.FindStringSubmatch(member)
		switch {
		case m != nil && number(m[2]) >= 0:
			s.AddAbility(saga.Ability{Name: m[1], Score: number(m[2]), Specialty: m[4]}, number(m[3]))
		case !strings.EqualFold(member, "none"):
			unread = append(unread, member)
		}
	}
	if unread != nil {
		words := strings.Join(unread, ", ")
		s.record.Warn("among its Abilities, %s has no score, and is only in the notes", importplan.Quote(words))
		s.record.Cells = append(s.record.Cells, importplan.Cell{Heading: "Other Abilities", Text: words})
	}
}

// readArts takes a magus's Forms, which add to Soak. One is known by its first two letters, alone or in a word of its length.
func (s *Sheet) readArts(text string) {
	for _, m := range art.FindAllStringSubmatch(text, longestList) {
		word := []rune(entity.Fold(m[1]))
		for _, form := range s.rules.Forms {
			if len(word) >= 2 && strings.HasPrefix(entity.Fold(form), string(word[:2])) && (len(word) == 2 || len(word) == len(form)) {
				s.Magus = true
				s.AddAbility(saga.Ability{Name: form, Score: number(m[2]) + number(m[3])}, 0)
			}
		}
	}
}
