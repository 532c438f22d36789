package melee

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// HazardKind is something that befalls a fighter outside anyone's turn.
type HazardKind string

// The hazards, which the GM knows as perils.
const (
	Damage      HazardKind = "damage"
	Healing     HazardKind = "healing"
	SavingThrow HazardKind = "save"
	ItemSave    HazardKind = "item-save"
	Fall        HazardKind = "fall"
	CrossOil    HazardKind = "cross-oil"
	LeapOil     HazardKind = "leap-oil"
	Sleep       HazardKind = "sleep"
	Fear        HazardKind = "fear"
	MindReading HazardKind = "mind-reading"
)

// HazardKinds lists the hazards.
func HazardKinds() []HazardKind {
	return []HazardKind{Damage, Healing, SavingThrow, ItemSave, Fall, CrossOil, LeapOil, Sleep, Fear, MindReading}
}

var hazardLabels = map[HazardKind]string{
	Damage: "Takes damage", Healing: "Is healed", SavingThrow: "Makes a saving throw", ItemSave: "An item must save",
	Fall: "Falls", CrossOil: "Goes through burning oil", LeapOil: "Leaps over burning oil",
	Sleep: "Is put to sleep", Fear: "Is struck with fear", MindReading: "Has their mind read",
}

// Label is the hazard as the GM reads it.
func (k HazardKind) Label() string { return hazardLabels[k] }

// Hazard is a trap, an accident or a monster's power that the GM calls for.
type Hazard struct {
	Kind HazardKind `json:"kind,omitzero"`
	Who  entity.ID  `json:"who,omitzero"`
	// Others are the rest whom it befalls. All take the same roll of damage.
	Others []entity.ID `json:"others,omitempty"`
	// Dice is damage or healing. With a saving throw, a save halves the damage.
	Dice dice.Expr `json:"dice,omitzero"`
	// Save is the kind of saving throw, in the order of the sheet.
	Save int `json:"save,omitzero"`
	// Figure is the feet of a fall, the modifier of a save, or an item's plus.
	Figure   int    `json:"figure,omitzero"`
	Material string `json:"material,omitzero"`
	Against  string `json:"against,omitzero"`
}

func (h *Hazard) victims() []entity.ID { return append([]entity.ID{h.Who}, h.Others...) }

// ApplyHazard has something befall some fighters. Proceed then rolls for it.
func (m *Melee) ApplyHazard(h Hazard) error {
	if err := m.interrupt(m.Fighting()); err != nil {
		return err
	}
	if err := entity.FirstError(
		entity.CheckOneOf("a peril", h.Kind, HazardKinds()...),
		entity.CheckRange("the kind of save", h.Save, 0, rules.SaveCount-1),
		entity.CheckRange("the figure", h.Figure, -30, 10_000),
	); err != nil {
		return err
	}
	if _, err := m.namedOnField(h.victims()); err != nil {
		return fmt.Errorf("only someone still on the field can be in peril: %w", err)
	}
	if (h.Kind == Damage || h.Kind == Healing) && h.Dice.IsZero() {
		return d20.Forbid("%s needs a figure or dice, such as 7 or 3d6", h.Kind)
	}
	m.State.Hazard = &h
	return nil
}

func (a *action) resolveHazard() {
	h := a.State.Hazard
	a.State.Hazard = nil
	var victims []*Combatant
	for _, id := range h.victims() {
		victims = append(victims, a.Fighter(id))
	}
	rolls := a.rollForAll(h, victims)
	for i, c := range victims {
		fateBefore := c.Fate
		if h.Kind == MindReading {
			a.readMind(c, len(victims))
		} else {
			a.AddToHeadline(a.rollHazard(c, h, rolls.damage, rolls.saved[i]))
		}
		switch c.Fate {
		case fateBefore:
		case "":
			a.AddToHeadline(c.Event(d20.CameRound))
		default:
			a.AddFate(&c.Fighter)
		}
		a.recheckBegunTurn(c)
	}
}

// sharedRolls are the dice that are rolled for all of a hazard's victims together.
type sharedRolls struct {
	saved  []bool
	damage explain.Sum
}

// rollForAll rolls everyone's saving throw, if the hazard has one, and then its one roll of damage.
func (a *action) rollForAll(h *Hazard, victims []*Combatant) sharedRolls {
	rolls := sharedRolls{saved: make([]bool, len(victims))}
	d := h.Dice
	switch h.Kind {
	case SavingThrow:
		a.Log("The save is against %s.", saveNames[h.Save])
		save := d20.Save{Kind: h.Save, What: "saving throw", Modifiers: explain.Sum{}.Add("the GM's modifier", h.Figure)}
		rolls.saved = a.SavingThrows(save, fightersOf(victims)...)
	case CrossOil:
		d = a.Rules.BurningOil
	case Damage:
	default:
		return rolls
	}
	rolls.damage = explain.Of("", max(a.Roll(&victims[0].Fighter, "damage", "", d), 0))
	return rolls
}

// saveNames are in the order of a sheet.
var saveNames = [rules.SaveCount]string{"death, paralysis or poison", "petrification", "wands", "breath", "spells"}

// readMind is the one hazard that nobody watching would notice.
func (a *action) readMind(c *Combatant, victims int) {
	result := c.Name + " has their mind read."
	fortress, hasFortress := c.UsableTechnique(a.Rules, rules.UseFortress)
	if hasFortress && a.RollPercent(&c.Fighter, fortress.Name, fortress.Figures["reading_fails"]) {
		result = c.Name + " keeps their mind shut."
	}
	if victims > 1 {
		a.Log("%s", result)
		result = "Minds are read."
	}
	a.SetTitle("%s", result)
}

// rollHazard does a hazard to a fighter, with the damage and the save that have been rolled. It returns what came of it.
func (a *action) rollHazard(c *Combatant, h *Hazard, damage explain.Sum, saved bool) event.Event {
	switch h.Kind {
	case Damage:
		a.DealDamage(&c.Fighter, damage, false)
		return c.Event(tookDamage).With(d20.Damage, damage.Total())
	case CrossOil:
		a.DealDamage(&c.Fighter, damage, false)
		return c.Event(tookDamage).With(d20.Damage, damage.Total()).About(burningOil)
	case Healing:
		return c.Event(d20.Healed).With(d20.HP, a.cure(c, h.Dice))
	case SavingThrow:
		outcome := failedSave
		if saved {
			outcome = d20.MadeSave
			damage = damage.AdjustTo("for the save", damage.Total()/2)
		}
		a.DealDamage(&c.Fighter, damage, false)
		return d20.WithDamage(c.Event(outcome), damage.Total())
	case ItemSave:
		if a.itemSaves(c, "item", h.Material, h.Against, h.Figure) {
			return c.Event(keptItem)
		}
		return c.Event(lostItem)
	case Fall:
		a.Fall(&c.Fighter, h.Figure)
		return c.Event(d20.Fell).With(d20.Feet, h.Figure)
	case LeapOil:
		if a.itemSaves(c, "clothing", rules.Cloth, rules.NormalFire, 0) {
			return c.Event(leaptOil)
		}
		return c.Event(caughtFire)
	case Sleep:
		return a.assailMind(c, d20.Asleep)
	case Fear:
		return a.assailMind(c, afraid)
	}
	return event.Event{}
}

// assailMind puts a fighter to sleep or in fear, unless a technique guards their mind.
func (a *action) assailMind(c *Combatant, condition string) event.Event {
	if fortress, guarded := c.UsableTechnique(a.Rules, rules.UseFortress); guarded {
		return c.Event(untouched).About(fortress.Name)
	}
	a.AddCondition(&c.Fighter, condition, 1, 0)
	return c.Event(d20.Afflicted).About(condition)
}

// itemSaves rolls a thing's saving throw.
func (a *action) itemSaves(owner *Combatant, thing, material, peril string, plus int) bool {
	target, err := a.Rules.ItemSave(material, peril)
	if err != nil && a.Err == nil {
		a.Err = err
	}
	what := fmt.Sprintf("%s (%s) against %s", thing, explain.Lower(material), explain.Lower(peril))
	return a.SaveNeeding(&owner.Fighter, what, target, d20.MagicItemBonus(a.Rules, plus))
}
