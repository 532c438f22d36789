package duel

import (
	"fmt"
	"strings"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// weapon is what a side would strike with by a limb. For a main hand that is
// empty, that is a lone off-hand weapon or else a fist.
func (d *Duel) weapon(s Side, with limb) d20.Hand {
	switch f := d.Fighter(s); {
	case f.handFor(d.Rules.Melee, with) == &f.Off:
		return f.Off
	case with == butt:
		return f.Butt
	case with == mainHand && f.Main.Holds():
		return f.Main
	case with == spareFist:
		return f.punch(d.Rules)
	default:
		return f.bare(d.Rules)
	}
}

// blow is one attack as it is made.
type blow struct {
	Swing
	by, on *Duelist
	hand   d20.Hand
	// first marks the attacker's first attack of the round, which carries the
	// plotted manoeuvre and any called shot.
	first  bool
	called string
	thrown bool
	roll   d20.Attack
}

// strike plays the next attack in the queue.
func (a *action) strike() {
	if len(a.State.Queue) == 0 {
		a.Stage = closing
		return
	}
	swing := a.State.Queue[0]
	a.State.Queue = a.State.Queue[1:]
	s, f := swing.Side, a.Fighter(swing.Side)
	b := &blow{Swing: swing, by: f, on: a.Fighter(s.Foe()), first: f.Acted == 0}
	f.Acted++
	a.title = f.Name + " acts."
	a.freeze()
	defer a.settleGrips()
	if a.hindered(b) {
		if f.Declared.Stunt == Withdraw {
			f.Declared.Stunt, f.Guarded = "", true
		}
		return
	}
	if b.first && a.stunt(b) || !a.arm(b) || a.outOfReach(b) {
		return
	}
	form := a.form(b)
	if shield, has := f.shield(a.r); has && (b.With == shieldArm || form == shieldPunch && !f.Declared.ExtraPunch) {
		b.hand = shield
	}
	switch {
	case b.on.Has(a.r.Melee, rules.Pinned):
		a.finishPin(b)
	case form == trap || form == disarm:
		a.grab(s, b.hand, b.on.Foremost(), form, a.bonuses(b), a.Aim)
		f.Attacked(a.r.Melee)
	case !a.countered(b):
		a.attack(b, form)
	}
}

// freeze notes the state of a duelist whose blow falls together with the one about to be struck.
func (a *action) freeze() {
	if len(a.State.Queue) == 0 || !a.State.Queue[0].Together {
		return
	}
	next := a.State.Queue[0]
	f := a.Fighter(next.Side)
	f.ArmedAtInitiative, f.Before = f.handFor(a.r.Melee, next.With).Ready(), nil
	for _, c := range f.Conditions {
		f.Before = append(f.Before, c.ID)
	}
}

// outOfReach reports whether the foe has already withdrawn, and tells of it.
func (a *action) outOfReach(b *blow) bool {
	if b.on.Declared.Stunt != Withdraw || b.on.Acted == 0 {
		return false
	}
	a.title = fmt.Sprintf("%s cannot reach %s, who has withdrawn.", b.by.Name, b.on.Name)
	return true
}

// form is the plotted attack if this blow can carry it, and otherwise a plain one.
func (a *action) form(b *blow) string {
	form := b.by.Plot.Attack
	needsWeapon := form == trap || form == disarm || form == trip && !b.by.manoeuvres(a.r).Trips
	if !b.first || b.thrown || needsWeapon && b.hand.Weapon.Is(bareHanded) || a.AttackBar(b.Side, "", form) != nil {
		return PlainAttack
	}
	return form
}

// arm puts a weapon in the blow's hand, and reports false if the attack is spent or lost in that.
func (a *action) arm(b *blow) bool {
	f, m := b.by, a.r.Melee
	if !f.Off.Ready() {
		f.Shed(m, rules.Throws)
	}
	if f.Has(m, rules.Throws) {
		// The throw takes the off hand's attack, and the main hand keeps its own.
		if b.With == mainHand {
			a.retime(b.Side)
		}
		b.With, b.thrown = offHand, true
	}
	hand := f.handFor(m, b.With)
	b.hand = a.weapon(b.Side, b.With)
	if b.With == fist || b.With == spareFist || b.With == shieldArm {
		return true
	}
	if b.Together && f.ArmedAtInitiative {
		if b.With != butt {
			b.hand = *hand
		}
		return true
	}
	switch name := hand.Weapon.Name; {
	case hand.Grip == d20.Trapped:
		a.title = fmt.Sprintf("%s cannot strike with the trapped %s.", f.Name, name)
	case hand.Grip == d20.Trapping && (b.With == offHand || !a.prefers(b.Side, "holding the trap", "Let go, and attack", "Keep holding it")):
		a.title = f.Name + " keeps the foe's weapon trapped."
	case hand.Grip == d20.Trapping:
		hand.Grip = ""
		a.settleGrips()
		return true
	case hand.Grip == d20.Dropped && f.canWield(m, hand) && a.prefers(b.Side, "the "+name+" is on the ground", "Pick it up, in place of this attack", "Fight on without it"):
		hand.Grip, a.title = "", fmt.Sprintf("%s picks up the %s.", f.Name, name)
		a.forgo(b)
	case b.With != mainHand && !hand.Holds():
		a.title = ""
	default:
		return true
	}
	return false
}

// bonuses are what the plots, the style and the foe's state add to an attack.
func (a *action) bonuses(b *blow) explain.Sum {
	sum := a.edge(b.Side, b.hand)
	if b.With != fist && b.hand.Weapon.Name == b.by.hand(b.With == offHand).Weapon.Name {
		sum = sum.Join(b.by.handling(a.r, b.With == offHand))
	}
	if b.by.punchesToo(a.r, *b.by.Plot) {
		sum = sum.Join(b.by.TwoWeapons(a.r.Melee, b.With == shieldArm, b.by.style(a.r)))
	}
	return sum.Join(b.on.Exposed(a.r.Melee)).Add("from the GM", b.by.Declared.Bonus)
}

// AC is a side's armour class now, against an ordinary blow or a called shot.
func (d *Duel) AC(s Side, called string) explain.Sum {
	f := d.Fighter(s)
	e := d20.Exposure{
		NoArmour: called == "head" && !f.Helm, NoDexterity: d.Setup.Ground == Narrow && !d.Setup.Evasive,
		// A warrior can bring a medium or large shield to cover any part.
		NoShield: called != "" && (f.Shield == "S" || !f.Warrior) || d.Revealed() && f.Plot.Attack == shieldPunch && f.Plot.Defence != Parry,
	}
	ac := f.Guard(d.Rules, e)
	if d.Revealed() && f.Plot.Defence == Parry && !f.defenceless(d.Rules.Melee) {
		better := f.Level / 2
		if f.Warrior {
			better++
		}
		ac = ac.Add("parry", -better)
	}
	return ac
}

// attack rolls to hit, against any block, and lands the blow.
func (a *action) attack(b *blow, form string) {
	f, foe, m := b.by, b.on, a.r.Melee
	bonuses, what := a.bonuses(b), "attack with the "+b.hand.Weapon.Name
	switch {
	case form == sap && foe.Helm:
		bonuses, what = bonuses.Add("sap", a.r.SapHelmed), "sap"
	case form == sap:
		bonuses, what = bonuses.Add("sap", a.r.Sap), "sap"
	case form == trip:
		what = "pull or trip"
	case f.Declared.Called != "" && foe.withdrawing(m):
		f.Declared.Called = ""
		a.Tell("%s is withdrawing, and escapes the called shot.", foe.Name)
	case f.Declared.Called != "":
		b.called, f.Declared.Called = f.Declared.Called, ""
		bonuses, what = bonuses.Add("called shot", a.r.CalledShot), "called shot with the "+b.hand.Weapon.Name
	}
	if b.thrown {
		what, f.Off.Grip = "throw of the "+b.hand.Weapon.Name, d20.Dropped
	}
	b.roll = a.Aim(&f.Fighter, what, b.hand, bonuses, a.AC(b.Side.Foe(), b.called))
	f.Attacked(m)
	blocked := a.blocked(b)
	switch {
	case !b.roll.Hits():
		a.title = f.Name + " misses."
	case blocked:
		a.title = fmt.Sprintf("%s blocks the blow of %s.", foe.Name, f.Name)
	case foe.Shed(m, rules.Parries):
		a.title = fmt.Sprintf("%s parries the blow of %s.", foe.Name, f.Name)
	case form != trip && a.harmless(b):
	case a.watcher != nil && (form == trip || form == sap):
		a.foresee(Stroke{Lands: true})
	case form == trip:
		a.trip(b)
	case form == sap:
		a.sap(b)
	default:
		a.land(b)
	}
}

// harmless reports whether the foe is proof against a blow that has hit, and tells of it.
func (a *action) harmless(b *blow) bool {
	wanted := b.by.Wants(b.hand, &b.on.Fighter)
	if wanted != "" {
		a.foresee(Stroke{Lands: true})
		a.title = fmt.Sprintf("%s hits %s, but does no harm without %s.", b.by.Name, b.on.Name, wanted)
	}
	return wanted != ""
}

// wound does a blow's damage, then what follows from the hit points lost, then what may take the foe off their feet.
func (a *action) wound(b *blow, damage explain.Sum, follow func(blood int)) {
	foe, m := b.on, a.r.Melee
	unsteady := foe.Has(m, rules.Unsteady)
	follow(a.Hurt(&foe.Fighter, damage))
	if damage.Total() == 0 {
		return
	}
	knockdown := b.hand.Weapon.Knockdown
	if a.Setup.NoKnockdowns || b.thrown {
		knockdown = 0
	}
	a.Stagger(&b.by.Fighter, &foe.Fighter, knockdown, damage.Total(), unsteady, a)
	if a.Setup.Ground == Narrow && foe.Fate == "" && !foe.Has(m, rules.Prone) {
		a.teeter(b.Side.Foe())
	}
	a.shatter(b)
}

// calledShot works a called shot's effect, if the blow was heavy enough.
func (a *action) calledShot(b *blow, damage, blood int) {
	foe := b.on
	location, _ := a.r.Location(b.called)
	numbs := foe.Fate == "" && damage > foe.Numbed()
	disables := numbs && blood >= foe.Useless()
	a.foresee(Stroke{Lands: true, Numbs: numbs, Disables: disables})
	if foe.Fate != "" {
		return
	}
	if !numbs {
		a.Tell("It takes more than %d damage to numb, so there is no other effect.", foe.Numbed())
		return
	}
	rounds, toHeal := 1, 0
	if disables {
		toHeal = blood
		rounds = a.Roll(&b.by.Fighter, "rounds useless", "", a.r.UselessRounds)
		a.Tell("%s: useless for %d rounds, as %d is over %d and %d hit points reach %d.", location.Name, rounds, damage, foe.Numbed(), blood, foe.Useless())
	} else {
		a.Tell("%s: numbed until the next round ends, as %d is over %d but %d hit points are short of %d.", location.Name, damage, foe.Numbed(), blood, foe.Useless())
	}
	result := 1
	if len(location.Results) > 1 {
		result = a.Roll(&b.by.Fighter, "effect on the "+explain.Lower(location.Name), "", dice.D(len(location.Results)))
	}
	a.Work(d20.Effect{By: &b.by.Fighter, On: &foe.Fighter, Steps: location.Results[result-1], Rounds: rounds, Blood: toHeal}, a)
}

// injure has the victim of a critical hit save or be injured. The charts are not Muster's to give, so the GM says what the injury is.
func (a *action) injure(b *blow) {
	f, foe, m := b.by, b.on, a.r.Melee
	if !a.Setup.Injuries || foe.Fate == d20.Dead || a.Save(&foe.Fighter, "save against death", nil) {
		return
	}
	larger := min(max(d20.Sizes(b.hand.Weapon.Size, foe.Size), -1), 2)
	severity := a.Roll(&f.Fighter, "severity of the injury", "", a.r.Severity[larger+1])
	a.Tell("%s is injured, with a severity of %d.", foe.Name, severity)
	q := ask.Question{Who: foe.Name, What: fmt.Sprintf("which injury, for a severity of %d?", severity), Proposal: injured}
	for _, c := range m.Conditions {
		if c.Ends == rules.EndsWhenHealed {
			q.Options = append(q.Options, ask.Option{Value: c.ID, Label: strings.Replace(d20.Condition{ID: c.ID, Stacks: 1}.Describe(m, 0), " (until healed)", "", 1)})
		}
	}
	wound := injured
	if !a.unattended() && len(q.Options) > 0 {
		wound = a.Ask(q)[0].Choice
	}
	a.Work(d20.Effect{By: &f.Fighter, On: &foe.Fighter, Steps: []rules.EffectStep{{Do: rules.DoCondition, Condition: wound}}}, a)
}

// injured is the lasting wound of a critical hit whose effect is the GM's to apply.
const injured = "injured"
