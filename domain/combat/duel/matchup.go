package duel

import (
	"encoding/binary"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// A matchup is a duel with everything left out that does not bear on the odds of a blow: the wounds, the plots and the round's number.
// Muster's choices must not depend on which round first came to a matchup, so whatever asMatchup keeps, and play can change,
// must be in appendMatchup's key.

// asMatchup is the duel as its matchup, in which Muster chooses for both.
func (d *Duel) asMatchup() *Duel {
	m := &Duel{Stage: striking, Setup: d.Setup, Rules: d.Rules, drawAtLimit: d.drawAtLimit}
	m.Setup.Public = false
	m.State = State{Round: d.matchupRound(), Outcome: Ongoing, Traces: d20.Traces{BridgeBroken: d.State.BridgeBroken}}
	m.autoUntil = m.State.Round
	for _, s := range Sides() {
		was := d.Fighter(s)
		f := m.Fighter(s)
		*f = Duelist{Fighter: was.Fighter, Temperament: was.Temperament, Dueling: was.Dueling}
		f.HP, f.StartHP = f.MaxHP, f.MaxHP
		f.DP, f.StartDP = f.MaxDP, f.MaxDP
		f.Subdual, f.ExcusedHP = 0, 0
		f.Fate = ""
		f.Countdown = nil
		f.WasDisarmed = false
		f.Main.Hot = 0
		f.Cloak.Rents = 0
		f.Entanglement = d20.Entanglement{TrappedInCloak: f.TrappedInCloak && f.HandInGrip(d20.Trapped) != nil}
		if d.Setup.HoldsPassesBack(&was.Fighter) {
			f.Passes = nil
		}
		f.Conditions = nil
		for _, c := range was.Conditions {
			if bearsOnBlows(d.Rules.D20, &c) {
				// However long a timed condition has to run, it is taken to last through the next round.
				until := min(c.Until, 1) * (m.State.Round + 1)
				f.Conditions = append(f.Conditions, d20.Condition{ID: c.ID, Stacks: c.Stacks, Until: until, Own: c.Own})
			}
		}
	}
	return m
}

// matchupRound is 1 or 2: a round that gives both duelists as many attacks as this one does.
func (d *Duel) matchupRound() int {
	if d.Fighter(0).HalfAttacks%2 == 0 && d.Fighter(1).HalfAttacks%2 == 0 {
		return 1
	}
	return 2 - d.State.Round%2
}

func bearsOnBlows(core *rules.D20, c *d20.Condition) bool {
	kind := c.Rule(core)
	figures := kind.ToHit | kind.Damage | kind.AC | kind.Exposed | kind.Dex | kind.Checks | kind.Saves
	return figures != 0 || len(kind.Traits) > 0 || len(kind.FrontAC) > 0
}

// keyRoom is enough for nearly any key, so that looking one up allocates nothing.
const keyRoom = 384

// appendMatchup writes the key of the duel's matchup.
func (d *Duel) appendMatchup(key []byte) []byte {
	key = appendNumbers(key, d.matchupRound())
	key = appendFlags(key, d.State.BridgeBroken)
	for _, s := range Sides() {
		f := d.Fighter(s)
		key = appendWords(key, f.Style, f.Shield)
		key = appendNumbers(key, f.MaxHP, f.MaxDP, f.HalfAttacks, f.Armour.Value, len(f.Spare))
		snared := f.TrappedInCloak && f.HandInGrip(d20.Trapped) != nil
		key = appendFlags(key, f.Cloak.Whole, snared, d.musterYieldsFor(s), d.Setup.HoldsPassesBack(&f.Fighter))
		key = appendHand(appendHand(key, &f.Main), &f.Off)
		for i := range f.Spare {
			key = appendHand(key, &f.Spare[i])
		}
		for i := range f.Conditions {
			if c := &f.Conditions[i]; bearsOnBlows(d.Rules.D20, c) {
				key = appendNumbers(appendWords(key, c.ID), c.Stacks, min(c.Until, 1), c.Own.ToHit, c.Own.Damage, c.Own.AC, c.Own.Saves)
			}
		}
		key = append(key, 0)
	}
	return key
}

func appendHand(key []byte, h *d20.Hand) []byte {
	key = appendWords(key, h.Weapon.Name, string(h.Grip))
	return appendFlags(appendNumbers(key, h.Plus, h.ToHit.Total()), h.Silver)
}

func appendWords(key []byte, words ...string) []byte {
	for _, word := range words {
		key = append(append(key, word...), 0)
	}
	return key
}

func appendNumbers(key []byte, numbers ...int) []byte {
	for _, n := range numbers {
		key = binary.AppendVarint(key, int64(n))
	}
	return key
}

func appendFlags(key []byte, flags ...bool) []byte {
	var bits byte
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	return append(key, bits)
}

// woundBands is into how many equal parts a duelist's stamina is divided. A matchup is solved once for each pair of them.
const woundBands = 4

// stamina is the damage that would put a side out of the duel.
func (d *Duel) stamina(s Side) int {
	f := d.Fighter(s)
	return d.staminaAt(s, f.HP, f.DP)
}

func (d *Duel) fullStamina(s Side) int {
	f := d.Fighter(s)
	return d.staminaAt(s, f.MaxHP, f.MaxDP)
}

func (d *Duel) staminaAt(s Side, hp, dp int) int {
	switch {
	case d.Setup.Terms == d20.ToFirstBlood:
		hp = 1
	case d.musterYieldsFor(s):
		hp -= d.Setup.YieldingHP(d.Rules, &d.Fighter(s).Fighter)
	}
	return dp + max(hp, 1)
}

// woundBand is 0 for a side that is nearly beaten, and woundBands-1 for one that is barely hurt.
func (d *Duel) woundBand(s Side) int {
	return min(explain.DivUp(woundBands*d.stamina(s), d.fullStamina(s)), woundBands) - 1
}

// staminaOfBand is the stamina in the middle of a band.
func (d *Duel) staminaOfBand(s Side, band int) int {
	return explain.DivUp((2*band+1)*d.fullStamina(s), 2*woundBands)
}

// straits are what a matchup's solution depends on, beyond the odds of its blows.
type straits struct {
	bands [2]int
	// sapping is set once the duel has turned foul: someone has tried a sap lately, or is nearly beaten.
	// Against a bare head a sap often beats fencing, so without this scruple most duels would be fought with the pommel.
	sapping bool
}

func (d *Duel) straits() straits {
	now := straits{bands: [2]int{d.woundBand(0), d.woundBand(1)}}
	sap := d.Rules.AttackNumber(d20.Sap)
	now.sapping = slices.Contains(now.bands[:], 0) || d.Fighter(0).Record.Shows(sap) || d.Fighter(1).Record.Shows(sap)
	return now
}

func (s straits) allow(o *option) bool { return s.sapping || o.plot.Attack != d20.Sap }

// expireBefore ends the conditions that do not last until some round.
func (d *Duel) expireBefore(round int) {
	for _, s := range Sides() {
		f := d.Fighter(s)
		f.Conditions = slices.DeleteFunc(f.Conditions, func(c d20.Condition) bool { return c.Until > 0 && c.Until < round })
	}
}

// shakeOff ends whatever takes a duelist only an attack or two to be rid of, such as a fall, a trap or a lost weapon.
func (a *action) shakeOff() {
	for _, s := range Sides() {
		f := a.Fighter(s)
		f.Conditions = slices.DeleteFunc(f.Conditions, func(c d20.Condition) bool {
			kind := c.Rule(a.Core)
			return c.Until == 0 && kind.Ends != rules.EndsWhenHealed && (len(kind.Traits) > 0 || kind.Ends == rules.EndsAtAttack)
		})
		for _, h := range f.Hands() {
			if h.Holds() || h.Grip == d20.Dropped && f.CanWield(a.Core, h) {
				h.Grip = ""
			}
		}
		if spare := a.SpareToDraw(&f.Fighter); spare != nil && f.Main.Grip == d20.Broken && !f.Armed() {
			f.takeInHand(a.Core, *spare)
		}
	}
}

// rested is a matchup once all has passed that will pass.
func (d *Duel) rested() *Duel {
	a := d.newAction(nil)
	a.expireBefore(d.State.Round + horizons[len(horizons)-1].roundsAhead)
	a.shakeOff()
	return a.Duel
}
