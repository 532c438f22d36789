package duel

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// limb is what an attack is made with.
type limb string

const (
	mainHand  limb = "main"
	offHand   limb = "off"
	fist      limb = "unarmed"
	spareFist limb = "punch"
	butt      limb = "butt"
	shieldArm limb = "shield"
)

// Swing is an attack waiting for its turn.
type Swing struct {
	Side Side `json:"side,omitzero"`
	With limb `json:"with,omitzero"`
	// Together marks a blow that falls at the same moment as the one before it.
	Together bool `json:"together,omitzero"`
}

// delay is what a side adds to its initiative die; lower is sooner.
func (d *Duel) delay(s Side) explain.Sum {
	f, h := d.Fighter(s), d.weapon(s, mainHand)
	if shield, has := f.shield(d.Rules); has && f.Plot.Attack == shieldPunch && !f.Declared.ExtraPunch {
		h = shield
	}
	delay := explain.Sum{}.Add(h.Weapon.Name, h.Speed).Join(f.Modifiers(d.Rules.Melee, func(c rules.Condition) int { return c.Initiative }))
	if f.Declared.Called != "" || f.Declared.Stunt.calls() {
		delay = delay.Add("called shot", d.Rules.CalledInitiative)
	}
	return delay
}

// give hands the advantage to a side, if it does not hold it, and says why.
func (a *action) give(s Side, why string) {
	if held := a.State.Advantage; held == nil || held.Holder != s {
		a.State.Advantage = &Advantage{s, why}
		a.Tell("%s takes the advantage: %s.", a.Fighter(s).Name, why)
	}
}

// forfeit takes the advantage from a side, if it holds it.
func (a *action) forfeit(s Side, why string) {
	if held := a.State.Advantage; held != nil && held.Holder == s {
		a.give(s.Foe(), a.Fighter(s).Name+" "+why)
	}
}

func (a *action) rollInitiative() {
	quick := [2]bool{a.Fighter(0).Shed(a.r.Melee, rules.StrikesFirst), a.Fighter(1).Shed(a.r.Melee, rules.StrikesFirst)}
	first, together := Side(0), false
	if quick[0] != quick[1] {
		if quick[1] {
			first = 1
		}
		a.Tell("%s has won this initiative with a pass.", a.Fighter(first).Name)
		a.give(first, "a turnabout, won by a pass")
	} else {
		first, together = a.race()
	}
	holder := a.State.Advantage.Holder
	if f := a.Fighter(holder); f.Plot.Defence == Parry || f.Declared.Stunt.idle() {
		a.forfeit(holder, "makes no attack roll this round")
	}
	ripostes := func(s Side) bool { return a.Fighter(s).Plot.Attack == riposte && a.Fighter(s).Plot.Defence != Parry }
	if waits := ripostes(first) || together && ripostes(first.Foe()); waits && ripostes(first) != ripostes(first.Foe()) {
		if ripostes(first) {
			first = first.Foe()
		}
		together = false
		a.Tell("%s waits to riposte.", a.Fighter(first.Foe()).Name)
	}
	a.title = "Initiative: " + a.Fighter(first).Name + " acts first."
	if together {
		a.title = "Initiative: they strike together."
	}
	a.queue(first, together)
}

// race rolls the two dice. From the second round, the holder of the advantage takes the lower.
func (a *action) race() (first Side, together bool) {
	held := a.State.Advantage
	for {
		die := func(s Side) ask.Question {
			return a.Fighter(s).Die("initiative", explain.Signed(a.delay(s).Total()), dice.D(a.r.InitiativeDie))
		}
		rolls := a.Ask(die(0), die(1))
		faces := [2]int{rolls[0].Total(), rolls[1].Total()}
		if held != nil {
			faces[held.Holder], faces[held.Holder.Foe()] = min(faces[0], faces[1]), max(faces[0], faces[1])
		}
		var totals [2]int
		for _, s := range Sides() {
			total := explain.Of("", faces[s]).Join(a.delay(s))
			totals[s] = total.Total()
			who := a.Fighter(s).Name
			if held != nil && held.Holder == s {
				who += ", taking the lower die"
			}
			a.Tell("%s: %s.", who, total)
		}
		first, together = 0, totals[0] == totals[1]
		if totals[1] < totals[0] {
			first = 1
		}
		switch {
		case held == nil && together && a.Err == nil:
			a.Tell("A tie in the first round is rolled again.")
			continue
		case held == nil:
			a.give(first, "the first initiative of the duel")
		case faces[0] == faces[1]:
			a.give(held.Holder.Foe(), "a turnabout, on equal dice")
		case !together:
			a.give(first, "a turnabout, by acting first with the higher die")
		}
		return first, together
	}
}

// swings lists a side's attacks this round, less the one that a defence costs.
func (d *Duel) swings(s Side, p Plot) []limb {
	f := d.Fighter(s)
	switch {
	case f.Declared.Stunt.idle():
		return []limb{mainHand}
	case p.Defence == Parry:
		return nil
	}
	limbs := slices.Repeat([]limb{mainHand}, f.Attacks(d.State.Round))
	if f.Off.Holds() && !f.offLeads(d.Rules.Melee) {
		limbs = append(limbs, offHand)
	}
	if f.unburdened(d.Rules).ExtraPunch && !f.Has(d.Rules.Melee, rules.NoOffArm) {
		limbs = append(limbs, spareFist)
	}
	if p.Defence != NoDefence && !f.freeBlock(d.Rules, p) {
		limbs = limbs[:len(limbs)-1]
	}
	// The off hand's attack is its chance to pick up what it dropped.
	if len(limbs) > 0 && f.Off.Grip == d20.Dropped && f.canWield(d.Rules.Melee, &f.Off) {
		limbs = append(limbs, offHand)
	}
	if f.punchesToo(d.Rules, p) {
		limbs = append(limbs, shieldArm)
	}
	style := f.style(d.Rules)
	usesShield := p.Defence == shieldBlock || p.Attack == shieldPunch
	if style.Extra != "" && (!style.LoneWeapon || !f.Off.Holds() && !usesShield) {
		limbs = append(limbs, limb(style.Extra))
	}
	return limbs
}

// queue sets the round's attacks in order, the two sides taking turns.
func (a *action) queue(first Side, together bool) {
	lead, follow := a.swings(first, *a.Fighter(first).Plot), a.swings(first.Foe(), *a.Fighter(first.Foe()).Plot)
	a.Stage, a.State.Queue = striking, nil
	for i := range max(len(lead), len(follow)) {
		if i < len(lead) {
			a.State.Queue = append(a.State.Queue, Swing{Side: first, With: lead[i]})
		}
		if i < len(follow) {
			a.State.Queue = append(a.State.Queue, Swing{Side: first.Foe(), With: follow[i], Together: together && i < len(lead)})
		}
	}
	for _, s := range Sides() {
		if f := a.Fighter(s); len(a.swings(s, *f.Plot)) == 0 && f.Plot.Defence != Parry {
			a.Tell("%s spends the round's one attack on the defence.", f.Name)
		}
		if wasted := a.Wasted(s, *a.Fighter(s).Plot); wasted != "" {
			a.Tell("%s", wasted)
		}
	}
}

// Wasted warns when a plot leaves a side no attack for the called shot or stunt that it declared.
func (d *Duel) Wasted(s Side, p Plot) string {
	if f := d.Fighter(s); (f.Declared.Called != "" || f.Declared.Stunt != "") && len(d.swings(s, p)) == 0 {
		return "That defence leaves " + f.Name + " no attack for what was declared."
	}
	return ""
}
