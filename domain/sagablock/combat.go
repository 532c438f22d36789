package sagablock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/saga"
)

// printedScore is a figure or a mark for none, with any second figure or gloss.
const printedScore = `\w*:?\s?(?:` + signed + `|n/?a|none|-+)(?: ?/ ?[+-]?\d+)?(?: ?\([^)]*\))?`

var (
	combatLine = regexp.MustCompile(`(?i)([^:\n]{1,80}?):?\s+Init` + printedScore + `[,;.]?\s+(?:Attack|Atk)` + printedScore +
		`(?:[,;.]?\s+(?:Def|Dfn)` + printedScore + `)?(?:[,;.]?\s+(?:Dam|Dmg)` + printedScore + `)?`)
	// attackFigure is in any line that is meant for an attack.
	attackFigure = regexp.MustCompile(`(?i)\b(?:attack|atk):? ?[+-]? ?\d+\S*\s+(?:def|dfn|dam)`)
	withShield   = regexp.MustCompile(`(?i)^(.+)(?: & | and | with | ?/ ?)(.*(?:shield|buckler|heater|round).*)$`)
	inBrackets   = regexp.MustCompile(`\(([^)]*)\)`)
	// whileSomething marks scores that hold only for a time, to which a skirmish adds its own bonus.
	whileSomething = regexp.MustCompile(`(?i)\b(?:mounted|horse(?:back)?\)|berserk|charg)`)
)

// attack is one line of combat scores.
type attack struct {
	name, weapon, shield string
	printed              saga.TypedScores
	// place is that of its weapon in the gear.
	place int
}

// readAttacks leaves out the lines that have no Attack.
func (s *Sheet) readAttacks(text string) (attacks []attack) {
	for _, m := range combatLine.FindAllStringSubmatch(text, longestList) {
		a := attack{name: entity.Shorten(strings.Trim(m[1], "-•,;. "))}
		a.printed = saga.TypedScores{Init: number(m[2]), Attack: number(m[3]), Defense: number(m[4]), Damage: number(m[5])}
		a.weapon = entity.Tidy(gloss.ReplaceAllString(a.name, ""))
		if pair := withShield.FindStringSubmatch(a.weapon); pair != nil {
			a.weapon = pair[1]
			a.shield = pair[2]
		}
		if m[3] != "" && a.name != "" {
			attacks = append(attacks, a)
		}
	}
	if len(attackFigure.FindAllString(text, longestList)) > len(attacks) {
		s.record.Warn("a line of its Combat is not a name with Init, Attack, Defense and Damage, so that is only in the notes")
	}
	return slices.DeleteFunc(attacks, func(a attack) bool { return IsBareHanded(a.weapon) })
}

// readCombat equips the sheet from the rules, and then holds it to the printed Encumbrance, Soak and scores.
func (s *Sheet) readCombat(b *Block) {
	attacks := s.readAttacks(b.text("combat"))
	// The weapon that is usually in hand is one that is used on foot.
	usual := slices.DeleteFunc(slices.Clone(attacks), func(a attack) bool { return whileSomething.MatchString(a.name) })
	occasional := slices.DeleteFunc(attacks, func(a attack) bool { return !whileSomething.MatchString(a.name) })
	for i := range usual {
		s.arm(&usual[i])
	}
	for i := range occasional {
		s.arm(&occasional[i])
	}
	worn := members(b.text("equipment"))
	if m := inBrackets.FindStringSubmatch(b.text("soak")); m != nil {
		worn = append(worn, members(m[1])...)
	}
	for _, name := range worn {
		s.carryOnce(name)
	}
	if printed := figures(b.text("encumbrance")); printed != nil {
		s.stowSpares(printed[0])
		s.makeUpLoad(printed[0])
	}
	if printed := figures(b.text("soak")); printed != nil {
		s.SetSoak(printed[0])
	}
	s.compareScores(usual)
}

// arm gives the sheet an attack's weapon and shield or, if the rules lack the weapon, its printed scores.
func (s *Sheet) arm(a *attack) {
	a.place = s.carryOnce(a.weapon)
	if a.place < 0 {
		a.place = len(s.Gear)
		s.Gear = append(s.Gear, saga.Item{Name: a.name, Typed: new(a.printed)})
	}
	s.carryOnce(a.shield)
}

// carryOnce is Carry for what the sheet may have already. It gives the place of a weapon or shield in the gear, or else -1.
func (s *Sheet) carryOnce(name string) int {
	count := len(s.Gear)
	if !s.Carry(name) || len(s.Gear) == count {
		return -1
	}
	carried := s.Gear[count]
	place := slices.IndexFunc(s.Gear, func(item saga.Item) bool { return item.Name == carried.Name && item.Typed == nil })
	if place < count {
		s.Gear[place].Make = cmp.Or(s.Gear[place].Make, carried.Make)
		s.Gear = s.Gear[:count]
	}
	return place
}

// stowSpares leaves weapons with the baggage, from the last, while the sheet is more encumbered than is printed.
func (s *Sheet) stowSpares(printed int) {
	body := saga.Body{Profile: s.Profile, Rules: s.rules}
	weapon, shield := body.UsualArms()
	for i := len(s.Gear) - 1; i >= 0 && body.Encumbrance().Total() > printed; i-- {
		known, _ := s.rules.Gear.Weapon(s.Gear[i].Name)
		s.Gear[i].Stowed = known.Load > 0 && i != weapon.Item && i != shield.Item
	}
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
		s.record.Warn("its gear gives Encumbrance %d, not the printed %d", derived, printed)
	}
}

// compareScores types the printed scores of a natural weapon that the rules rate otherwise, and warns of any other that differs.
func (s *Sheet) compareScores(attacks []attack) {
	body := s.Body()
	_, usualShield := body.UsualArms()
	for _, a := range attacks {
		arm, _ := body.ArmAt(a.place, body.Gear[a.place].Name)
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
			s.Gear[a.place].Typed = &a.printed
		default:
			s.record.Warn("the printed scores for %s are only in the notes, since the saga's rules give %s", importplan.Quote(a.name), line)
		}
	}
}
