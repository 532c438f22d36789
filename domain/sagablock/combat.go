package sagablock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/saga"
)

const scoreOrNone = `:? ?(?:` + signed + `|n/?a|-+)`

var (
	combatLine = regexp.MustCompile(`(?i)([^:]{1,80}?):? Init\w*` + scoreOrNone + `[,;]? (?:Attack|Atk)` + scoreOrNone +
		`[,;]? (?:Defen[sc]e|Dfn|Def)` + scoreOrNone + `[,;]? (?:Damage|Dam)` + scoreOrNone + `(?: \([^)]*\))?`)
	withShield = regexp.MustCompile(`(?i)^(.+) (?:&|and|with) (.*(?:shield|buckler|heater|round).*)$`)
	inBrackets = regexp.MustCompile(`\(([^)]*)\)`)
	// bareHanded are the lines that every sheet has of itself.
	bareHanded = []string{"fist", "fists", "punch", "kick", "dodge", "dodging", "grapple", "grappling", "brawl", "evasion"}
)

// attack is one line of combat scores.
type attack struct {
	name, weapon, shield string
	printed              saga.TypedScores
}

func readAttacks(text string) (attacks []attack) {
	for _, m := range combatLine.FindAllStringSubmatch(entity.Tidy(text), longestList) {
		a := attack{name: strings.Trim(m[1], "-•,;. ")}
		a.printed = saga.TypedScores{Init: number(m[2]), Attack: number(m[3]), Defense: number(m[4]), Damage: number(m[5])}
		a.weapon = entity.Tidy(gloss.ReplaceAllString(a.name, ""))
		if pair := withShield.FindStringSubmatch(a.weapon); pair != nil {
			a.weapon, a.shield = pair[1], pair[2]
		}
		if m[3] != "" && !slices.Contains(bareHanded, strings.ToLower(a.weapon)) {
			attacks = append(attacks, a)
		}
	}
	return attacks
}

// readCombat equips the sheet from the rules, and then holds it to the printed Encumbrance, Soak and scores.
func (s *Sheet) readCombat(b *Block) {
	attacks := readAttacks(b.text("combat"))
	if b.text("combat") != "" && !combatLine.MatchString(entity.Tidy(b.text("combat"))) {
		s.record.Warn("no line of its Combat has Init, Attack, Defense and Damage, so that is only in the notes")
	}
	places := make([]int, len(attacks))
	for i, a := range attacks {
		places[i] = s.carryOnce(a.weapon)
		if places[i] < 0 {
			places[i] = len(s.Gear)
			s.Gear = append(s.Gear, saga.Item{Name: a.name, Typed: &a.printed})
		}
		s.carryOnce(a.shield)
	}
	worn := members(b.text("equipment"))
	if m := inBrackets.FindStringSubmatch(b.text("soak")); m != nil {
		worn = append(worn, members(m[1])...)
	}
	for _, name := range worn {
		s.carryOnce(name)
	}
	if printed := figures(b.text("encumbrance")); printed != nil {
		s.makeUpLoad(printed[0])
	}
	if printed := figures(b.text("soak")); printed != nil {
		s.SetSoak(printed[0])
	}
	s.compareScores(attacks, places)
}

// carryOnce is Carry for what the sheet may have already. It gives the place of a weapon or shield in the gear, or else -1.
func (s *Sheet) carryOnce(name string) int {
	count := len(s.Gear)
	s.Carry(name)
	slices.Sort(s.Armour.Pieces)
	s.Armour.Pieces = slices.Compact(s.Armour.Pieces)
	if len(s.Gear) == count {
		return -1
	}
	place := slices.Index(s.Gear, s.Gear[count])
	if place < count {
		s.Gear = s.Gear[:count]
	}
	return place
}

// makeUpLoad adds the Load of whatever else is carried, so that Encumbrance is as printed.
func (s *Sheet) makeUpLoad(printed int) {
	const heaviest = 99
	body := s.Body()
	derived := body.Encumbrance().Total()
	burden := printed + max(s.Scores[saga.Str], 0)
	missing := burden*(burden+1)/2 - body.Load().Total()
	switch {
	case derived == printed:
	case derived < printed && missing <= heaviest:
		s.Gear = append(s.Gear, saga.Item{Name: "other gear", Load: missing})
	default:
		s.record.Warn("its gear gives Encumbrance %d, not the printed %d: stow what is not carried", derived, printed)
	}
}

// compareScores types the printed scores of a natural weapon that the rules rate otherwise, and warns of any other that differs.
func (s *Sheet) compareScores(attacks []attack, places []int) {
	body := s.Body()
	_, usualShield := body.UsualArms()
	for i, a := range attacks {
		arm, _ := body.ArmAt(places[i], body.Gear[places[i]].Name)
		var shield saga.Arm
		if a.shield != "" {
			shield = usualShield
		}
		line := body.Line(arm, shield)
		derived := saga.TypedScores{
			Init: line.Init.Total(), Attack: line.Attack.Total(), Defense: line.Defense.Total(), Damage: line.Damage.Total(),
		}
		if arm.Missile() {
			derived.Defense = a.printed.Defense
		}
		switch {
		case derived == a.printed, arm.Typed != nil:
		case arm.Natural:
			s.Gear[places[i]].Typed = &a.printed
		default:
			s.record.Warn("the printed scores for %s are only in the notes, since the saga's rules give %s", importplan.Quote(a.name), line)
		}
	}
}
