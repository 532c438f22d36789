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

// Hazard is a spell, a trap or an accident that the GM calls for.
type Hazard struct {
	Kind HazardKind `json:"kind,omitzero"`
	Who  entity.ID  `json:"who,omitzero"`
	// Dice is damage or healing. With a saving throw, a save halves the damage.
	Dice dice.Expr `json:"dice,omitzero"`
	// Save is the kind of saving throw, in the order of the sheet.
	Save int `json:"save,omitzero"`
	// Figure is the feet of a fall, the modifier of a save, or an item's plus.
	Figure   int    `json:"figure,omitzero"`
	Material string `json:"material,omitzero"`
	Against  string `json:"against,omitzero"`
}

// ApplyHazard has something befall a fighter. Proceed then rolls for it.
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
	if c := m.Fighter(h.Who); c == nil || !c.onField() {
		return d20.Forbid("only someone still on the field can be in peril")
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
	c := a.Fighter(h.Who)
	fateBefore := c.Fate
	if h.Kind == MindReading {
		a.readMind(c)
	} else {
		a.SetHeadline(a.rollHazard(c, h))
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

// readMind is the one hazard that nobody watching would notice.
func (a *action) readMind(c *Combatant) {
	a.SetTitle("%s has their mind read.", c.Name)
	fortress, hasFortress := c.UsableTechnique(a.Rules, rules.UseFortress)
	if hasFortress && a.RollPercent(&c.Fighter, fortress.Name, fortress.Figures["reading_fails"]) {
		a.SetTitle("%s keeps their mind shut.", c.Name)
	}
}

// rollHazard does a hazard to a fighter, and returns what came of it.
func (a *action) rollHazard(c *Combatant, h *Hazard) event.Event {
	rollDamage := func(d dice.Expr) explain.Sum { return explain.Of("", max(a.Roll(&c.Fighter, "damage", "", d), 0)) }
	takes := func(damage explain.Sum) event.Event {
		a.DealDamage(&c.Fighter, damage, false)
		return c.Event(tookDamage).With(d20.Damage, damage.Total())
	}
	switch h.Kind {
	case Damage:
		return takes(rollDamage(h.Dice))
	case CrossOil:
		return takes(rollDamage(a.Rules.BurningOil)).About(burningOil)
	case Healing:
		return c.Event(d20.Healed).With(d20.HP, a.cure(c, h.Dice))
	case SavingThrow:
		made := a.SavingThrow(&c.Fighter, h.Save, "saving throw", explain.Sum{}.Add("the GM's modifier", h.Figure))
		damage := rollDamage(h.Dice)
		outcome := failedSave
		if made {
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
