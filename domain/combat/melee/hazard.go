package melee

import (
	"errors"
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// HazardKind is something that befalls a fighter outside anyone's turn.
type HazardKind string

// The perils.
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

// PerilKinds lists the perils.
func PerilKinds() []HazardKind {
	return []HazardKind{Damage, Healing, SavingThrow, ItemSave, Fall, CrossOil, LeapOil, Sleep, Fear, MindReading}
}

// Label is the peril as the GM reads it.
func (k HazardKind) Label() string {
	return map[HazardKind]string{
		Damage: "Takes damage", Healing: "Is healed", SavingThrow: "Makes a saving throw", ItemSave: "An item must save", Fall: "Falls", CrossOil: "Goes through burning oil",
		LeapOil: "Leaps over burning oil", Sleep: "Is put to sleep", Fear: "Is struck with fear", MindReading: "Has their mind read",
	}[k]
}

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
func (f *Melee) ApplyHazard(p Hazard) error {
	if err := entity.FirstError(
		f.stepIn(f.Fighting()), entity.CheckOneOf("a peril", p.Kind, PerilKinds()...),
		entity.CheckRange("the kind of save", p.Save, 0, rules.SaveCount-1), entity.CheckRange("the figure", p.Figure, -30, 10_000),
	); err != nil {
		return err
	}
	if c := f.Fighter(p.Who); c == nil || !c.present() {
		return errors.New("only someone still on the field can be in peril")
	}
	if (p.Kind == Damage || p.Kind == Healing) && p.Dice.IsZero() {
		return fmt.Errorf("%s needs a figure or dice, such as 7 or 3d6", p.Kind)
	}
	f.State.Hazard = &p
	return nil
}

func (a *action) endure() {
	p := *a.State.Hazard
	c := a.Fighter(p.Who)
	a.State.Hazard = nil
	fortress, immune := c.adept(a.r, rules.Fortress)
	suffer := func(what string, d dice.Expr) explain.Sum {
		return explain.Of(what, max(a.Roll(&c.Fighter, "damage", "", d), 0))
	}
	told, fate := "", c.Fate
	switch p.Kind {
	case Damage, CrossOil:
		damage := suffer("", map[HazardKind]dice.Expr{Damage: p.Dice, CrossOil: a.r.BurningOil}[p.Kind])
		a.harm(c, damage, false)
		told = fmt.Sprintf("takes %d damage%s", damage.Total(), when(p.Kind == CrossOil, " from burning oil"))
	case Healing:
		told = a.cure(c, p.Dice)
	case SavingThrow:
		made := a.SaveOf(&c.Fighter, p.Save, "saving throw", explain.Sum{}.Add("the GM's modifier", p.Figure))
		damage := suffer("", p.Dice)
		if told = "fails the save"; made {
			told, damage = "makes the save", damage.Become("for the save", damage.Total()/2)
		}
		a.harm(c, damage, false)
		told += when(damage.Total() > 0, " and takes %d damage", damage.Total())
	case ItemSave:
		told = map[bool]string{true: "keeps the item", false: "loses the item"}[a.survives(c, "item", p.Material, p.Against, p.Figure)]
	case Fall:
		a.fall(c, p.Figure)
		told = fmt.Sprintf("falls %d feet", p.Figure)
	case LeapOil:
		told = "leaps the oil" + when(!a.survives(c, "clothing", rules.Cloth, rules.NormalFire, 0), ", and their clothes catch fire")
	case Sleep, Fear:
		if told = "is untouched, having " + fortress.Name; !immune {
			condition := map[HazardKind]string{Sleep: asleep, Fear: afraid}[p.Kind]
			a.Suffer(&c.Fighter, condition, 1, 0)
			told = "is " + condition
		}
	case MindReading:
		if told = "has their mind read"; immune && a.Chance(&c.Fighter, fortress.Name, fortress.Figures["reading_fails"]) {
			told = "keeps their mind shut"
		}
	}
	if a.title = c.Name + " " + told + "."; c.Fate != fate {
		a.title = c.Name + " " + told + map[d20.Fate]string{"": ", and comes round.", d20.Dead: ", and is killed.", d20.Senseless: ", and is down."}[c.Fate]
	}
	a.reconsider(c)
}

// cure heals a fighter, which stops any bleeding. Someone only knocked out comes round at 1 hit point, but real wounds leave a coma.
func (a *action) cure(c *Combatant, d dice.Expr) (told string) {
	dying := c.bleeding()
	told = fmt.Sprintf("is healed of %d", a.Heal(&c.Fighter, explain.Of("", max(a.Roll(&c.Fighter, "healing", "", d), 0))))
	c.Aided = c.bleeding()
	if dying && c.HP > 0 {
		a.Suffer(&c.Fighter, comatose, 1, roundsATurn*a.Roll(&c.Fighter, "turns in a coma", "", a.r.ComaTurns))
	} else if c.Fate == d20.Senseless && c.HP > 0 && !c.Under(comatose) {
		c.Fate = ""
	}
	return told
}

// reconsider takes a turn that has come from someone whom the GM has just put out of action.
func (f *Melee) reconsider(c *Combatant) {
	for i := range f.State.Queue {
		if turn := &f.State.Queue[i]; turn.Who == c.ID && turn.Begun {
			turn.Able = c.able(f.Rules.Melee)
		}
	}
}
