package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Combatant is a fighter with all that an OSRIC melee adds. Its own lists are replaced, never edited.
type Combatant struct {
	d20.Fighter
	Side   Side `json:"side,omitzero"`
	Auto   bool `json:"auto,omitzero"`
	Weight int  `json:"weight,omitzero"`
	// Puny is under one Hit Die. Against those, someone who Sweeps has an attack a level.
	Puny   bool `json:"puny,omitzero"`
	Sweeps bool `json:"sweeps,omitzero"`
	// Worn is the AC of the armour alone, or 0 for none.
	Worn       int      `json:"worn,omitzero"`
	Encumbered bool     `json:"encumbered,omitzero"`
	Techniques []string `json:"techniques,omitzero"`
	// Rate is the attacks a round that class and level give.
	Rate rules.Rate `json:"rate,omitzero"`
	// Reaction is Dexterity's part in missiles, initiative and surprise.
	Reaction int `json:"reaction,omitzero"`
	// Unarmed is the bare-handed blow, which only someone Trained can make lethal.
	Unarmed   dice.Expr     `json:"unarmed,omitzero"`
	Trained   bool          `json:"trained,omitzero"`
	Wrestling dice.Expr     `json:"wrestling,omitzero"`
	Natural   []dice.Expr   `json:"natural,omitzero"`
	Specialty string        `json:"specialty,omitzero"`
	Mastery   rules.Mastery `json:"mastery,omitzero"`
	// Spare are the weapons at the belt.
	Spare []d20.Hand `json:"spare,omitzero"`
	// Wrecked names the broken weapons that have been thrown aside.
	Wrecked []string `json:"wrecked,omitzero"`
	Mount   string   `json:"mount,omitzero"`
	Boss    bool     `json:"boss,omitzero"`
	Buckler bool     `json:"buckler,omitzero"`
	// Sacrificed counts the hits that the shield has taken. Hoards keeps it back for a blow that would fell.
	Sacrificed int            `json:"sacrificed,omitzero"`
	Hoards     bool           `json:"hoards,omitzero"`
	Withstood  []roster.Adept `json:"withstood,omitzero"`

	// Holders hold the fighter, who Clings to someone too big to hold.
	Holders []entity.ID `json:"holders,omitzero"`
	Clings  entity.ID   `json:"clings,omitzero"`
	// Height is how far the fighter has levitated, in feet.
	Height int `json:"height,omitzero"`
	// Burns is the damage that oil does at the end of round BurnsIn.
	Burns   dice.Expr `json:"burns,omitzero"`
	BurnsIn int       `json:"burns_in,omitzero"`
	// Startled is the segments for which the fighter is surprised.
	Startled int `json:"startled,omitzero"`
	// Aided marks someone dying who has been tended, and will live.
	Aided bool  `json:"aided,omitzero"`
	Tally Tally `json:"tally,omitzero"`
}

// Tally is what a fighter has done and suffered in this round.
type Tally struct {
	// Main and Off count each hand's attacks, and Style names the technique that makes two of them.
	Main  int    `json:"main,omitzero"`
	Off   int    `json:"off,omitzero"`
	Style string `json:"style,omitzero"`
	// Stout is set once a foe of a whole Hit Die has been attacked.
	Stout  bool `json:"stout,omitzero"`
	Done   bool `json:"done,omitzero"`
	Waited bool `json:"waited,omitzero"`
	// Spent is set by a flurry, which stuns its maker when the round ends.
	Spent bool `json:"spent,omitzero"`
	// Used lists the techniques that take no time and have been used.
	Used []string `json:"used,omitzero"`
	// Blocked counts the attacks that the shield has met, and Fended is the one foe of a buckler.
	Blocked int       `json:"blocked,omitzero"`
	Fended  entity.ID `json:"fended,omitzero"`
	// Pile is the wrestling dice rolled against the fighter.
	Pile []Grip `json:"pile,omitzero"`
}

// Grip is one wrestler's dice.
type Grip struct {
	By    entity.ID `json:"by,omitzero"`
	Total int       `json:"total,omitzero"`
}

// Enlist works out a character's figures by OSRIC and its house rules. Typed figures stand.
func Enlist(candidate Candidate, set *rules.Set) Combatant {
	sheet, r := candidate.Sheet, set.OSRIC
	class, arms, monster := sheet.Figures(set.Characters), sheet.Arms, sheet.Kind == roster.Monster
	training := r.Training(class)
	c := Combatant{
		Fighter: d20.Snapshot(sheet, set.Characters), Encumbered: arms.Encumbered, Techniques: candidate.Techniques,
		Rate: rules.Once, Reaction: r.Reaction.At(sheet.Dex), Natural: arms.Natural, Mount: arms.Mount, Withstood: arms.Withstood,
		Puny: sheet.Rank() == 0 || monster && sheet.HitDice.Dice == 1 && sheet.HitDice.Plus < 0,
	}
	c.Weight, c.THAC0, c.NonProficient = cmp.Or(arms.Weight, r.Weight[c.Size]), sheet.THAC0(set.Characters), training.NonProficient
	c.StrengthToHit, c.StrengthDamage = r.StrengthToHit.At(d20.Strength(sheet)), r.StrengthDamage.At(d20.Strength(sheet))
	for kind := range c.Saves {
		c.Saves[kind] = sheet.Save(set.Characters, kind).Total()
	}
	if suit, err := set.Characters.Suit(sheet.Armour); sheet.Armour != "" && err == nil {
		c.Worn = max(suit.AC, 1)
	}
	if !monster {
		c.Rate, c.Sweeps = training.Attacks(c.Level), c.Warrior
	}
	if !monster && class.ID == "paladin" && !c.Is(rules.Holy) {
		c.Natures = append(slices.Clip(c.Natures), rules.Holy)
	}
	if sheet.Shield {
		c.Shield, c.Buckler, c.Boss = cmp.Or(arms.ShieldSize, "M"), arms.Buckler, arms.Boss && sheet.BossBar(set) == nil
	}
	c.drill(sheet, class, set)
	c.arm(sheet, set)
	c.LetGo(r.Melee)
	return c
}

// drill gives the fighter their bare-handed blow and wrestling dice.
func (c *Combatant) drill(sheet *roster.Character, class rules.Class, set *rules.Set) {
	r := set.OSRIC
	training, blows := r.Training(class), r.Pummel(c.Level)
	c.Unarmed, c.Wrestling = r.Brawl, dice.Expr{Count: max(explain.Up(c.Level, training.Levels), 1), Sides: training.Wrestling}
	switch {
	case sheet.Kind == roster.Monster:
		c.Wrestling.Sides = r.MonsterWrestling
	case class.ID == set.KungFu.Monk:
		c.Unarmed, c.Trained = blows.Monk, true
	case c.Warrior && c.Skilled(r.UnarmedSkill):
		c.Unarmed, c.Trained = blows.Fighter, true
	default:
		c.Trained = c.Skilled(r.UnarmedSkill)
	}
	if c.Is(rules.ManyArmed) {
		c.Wrestling = dice.Expr{Count: max(c.Level, 1), Sides: r.ManyArmedWrestling}
	}
}

// arm fills the fighter's hands, and hangs every other weapon that they know at their belt.
func (c *Combatant) arm(sheet *roster.Character, set *rules.Set) {
	arms := sheet.Arms
	grasp := func(name string, plus int) d20.Hand {
		w, err := set.Weapons.Find(name)
		if name == "" || err != nil {
			return d20.Hand{}
		}
		proficient := sheet.Kind == roster.Monster || arms.ProficientWith(w)
		magic := explain.Sum{}.Add("magic", plus)
		return d20.Hand{Weapon: set.OSRIC.Weapon(w), Plus: plus, Proficient: proficient, ToHit: magic.Join(c.Unpractised(proficient, false)), Damage: magic}
	}
	c.Main = grasp(arms.Weapon, arms.Plus)
	if sheet.OffHandBar(set) == nil {
		c.Off = grasp(arms.OffHand, 0)
	}
	for _, name := range arms.Proficient {
		if name != c.Main.Weapon.Proficiency() && name != c.Off.Weapon.Name {
			c.Spare = append(c.Spare, grasp(name, 0))
		}
	}
	if arms.Specialised > 0 && sheet.SpecialtyBar(set) == nil {
		c.Specialty, c.Mastery = arms.Specialty, set.OSRIC.Mastery(arms.Specialised, c.Level)
	}
}

func (c *Combatant) armed() bool { return c.Main.Holds() || c.Off.Holds() }

// shielded reports whether the fighter has a shield and a hand for it.
func (c *Combatant) shielded() bool {
	return c.Shield != "" && !c.Off.Holds() && (!c.Main.Holds() || !c.Main.Weapon.TwoHands)
}

func (c *Combatant) freeHand() bool {
	return !c.Main.Holds() || !c.Main.Weapon.TwoHands && !c.Off.Holds() && c.Shield == ""
}

// able reports whether the fighter can take a turn.
func (c *Combatant) able(m *rules.Melee) bool { return c.Fate == "" && !c.Has(m, rules.NoAttacks) }

// present reports whether the fighter, standing or fallen, is alive and on the field.
func (c *Combatant) present() bool { return c.Fate != d20.Dead && c.Fate != d20.Fled }

// bleeding reports whether the fighter is down with real wounds.
func (c *Combatant) bleeding() bool { return c.Fate != d20.Dead && c.Lasting() <= 0 }

// Doomed reports whether the fighter will die unless aided.
func (c *Combatant) Doomed() bool { return c.bleeding() || c.Countdown != nil }

// States lists how a fighter stands, in a few words each.
func (f *Melee) States(c *Combatant) []string {
	var states []string
	note := func(holds bool, format string, args ...any) {
		if holds {
			states = append(states, fmt.Sprintf(format, args...))
		}
	}
	note(c.Fate != "", "%s", explain.Capital(string(c.Fate)))
	if !c.present() {
		return states
	}
	note(c.bleeding() && !c.Aided, "Bleeding")
	note(c.Countdown != nil && (!c.Aided || f.Fighting()), "Dies in %s", c.Countdown)
	for _, condition := range c.Conditions {
		states = append(states, condition.Describe(f.Rules.Melee, f.State.Round))
	}
	for _, id := range c.Holders {
		states = append(states, "Held by "+f.Fighter(id).Name)
	}
	if foe := f.held(c); foe != nil {
		states = append(states, "Holds "+foe.Name)
	}
	if foe := f.Fighter(c.Clings); foe != nil {
		states = append(states, "Clings to "+foe.Name)
	}
	note(c.Height > 0, "%s up", explain.Count(c.Height, "foot", "feet"))
	note(c.BurnsIn > 0, "Alight")
	note(c.Subdual > 0, "%d subdual", c.Subdual)
	return states
}
