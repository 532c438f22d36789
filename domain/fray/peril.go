package fray

import (
	"errors"
	"fmt"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/melee"
	"muster/domain/rules"
)

// PerilKind is something that befalls a fighter outside anyone's turn.
type PerilKind string

// The perils.
const (
	Damage      PerilKind = "damage"
	Healing     PerilKind = "healing"
	SavingThrow PerilKind = "save"
	ItemSave    PerilKind = "item-save"
	Fall        PerilKind = "fall"
	CrossOil    PerilKind = "cross-oil"
	LeapOil     PerilKind = "leap-oil"
	Sleep       PerilKind = "sleep"
	Fear        PerilKind = "fear"
	MindReading PerilKind = "mind-reading"
)

// PerilKinds lists the perils.
func PerilKinds() []PerilKind {
	return []PerilKind{Damage, Healing, SavingThrow, ItemSave, Fall, CrossOil, LeapOil, Sleep, Fear, MindReading}
}

// Label is the peril as the GM reads it.
func (k PerilKind) Label() string {
	return map[PerilKind]string{
		Damage: "Takes damage", Healing: "Is healed", SavingThrow: "Makes a saving throw", ItemSave: "An item must save", Fall: "Falls", CrossOil: "Goes through burning oil",
		LeapOil: "Leaps over burning oil", Sleep: "Is put to sleep", Fear: "Is struck with fear", MindReading: "Has their mind read",
	}[k]
}

// Peril is a spell, a trap or an accident that the GM calls for.
type Peril struct {
	Kind PerilKind `json:"kind,omitzero"`
	Who  entity.ID `json:"who,omitzero"`
	// Dice is damage or healing. With a saving throw, a save halves the damage.
	Dice dice.Expr `json:"dice,omitzero"`
	// Save is the kind of saving throw, in the order of the sheet.
	Save int `json:"save,omitzero"`
	// Figure is the feet of a fall, the modifier of a save, or an item's plus.
	Figure   int    `json:"figure,omitzero"`
	Material string `json:"material,omitzero"`
	Against  string `json:"against,omitzero"`
}

// Imperil has something befall a fighter. Proceed then rolls for it.
func (f *Fray) Imperil(p Peril) error {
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
	f.State.Peril = &p
	return nil
}

func (a *action) endure() {
	p := *a.State.Peril
	c := a.Fighter(p.Who)
	a.State.Peril = nil
	fortress, immune := c.adept(a.r, rules.Fortress)
	suffer := func(what string, d dice.Expr) explain.Sum {
		return explain.Of(what, max(a.Roll(&c.Fighter, "damage", "", d), 0))
	}
	told, fate := "", c.Fate
	switch p.Kind {
	case Damage, CrossOil:
		damage := suffer("", map[PerilKind]dice.Expr{Damage: p.Dice, CrossOil: a.r.BurningOil}[p.Kind])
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
			condition := map[PerilKind]string{Sleep: asleep, Fear: afraid}[p.Kind]
			a.Suffer(&c.Fighter, condition, 1, 0)
			told = "is " + condition
		}
	case MindReading:
		if told = "has their mind read"; immune && a.Chance(&c.Fighter, fortress.Name, fortress.Figures["reading_fails"]) {
			told = "keeps their mind shut"
		}
	}
	if a.title = c.Name + " " + told + "."; c.Fate != fate {
		a.title = c.Name + " " + told + map[melee.Fate]string{"": ", and comes round.", melee.Dead: ", and is killed.", melee.Senseless: ", and is down."}[c.Fate]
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
	} else if c.Fate == melee.Senseless && c.HP > 0 && !c.Under(comatose) {
		c.Fate = ""
	}
	return told
}

// reconsider takes a turn that has come from someone whom the GM has just put out of action.
func (f *Fray) reconsider(c *Combatant) {
	for i := range f.State.Queue {
		if turn := &f.State.Queue[i]; turn.Who == c.ID && turn.Begun {
			turn.Able = c.able(f.Rules.Melee)
		}
	}
}
