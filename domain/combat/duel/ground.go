package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// keepFooting makes the checks that the ground asks of a side each round.
func (a *action) keepFooting(s Side) {
	f, m := a.Fighter(s), a.r.Melee
	switch {
	case f.Has(m, rules.Clinging):
		if !a.Check(&f.Fighter, "STR check to hang on", f.Score(m, "str")) {
			a.plunge(s)
		}
	case a.Setup.Ground == Narrow:
		a.teeter(s)
	case f.Declared.WeakSpot:
		a.testBridge(s)
	}
}

// tumble follows a fall to the ground, which is worse by a drop or on a rotten bridge.
func (a *action) tumble(s Side) {
	switch a.Setup.Ground {
	case Ledge, Narrow:
		a.teeter(s)
	case Rotten:
		a.testBridge(s)
	}
}

// teeter is a Dexterity check not to go over the edge, and a second to catch hold.
func (a *action) teeter(s Side) {
	f, m := a.Fighter(s), a.r.Melee
	score := f.Score(m, "dex").Add("footing", a.Setup.Footing)
	if a.Setup.Ground == Narrow && a.Setup.Evasive {
		score = score.Add("for dodging", min(m.DexterityAC.At(f.Agility(m)), 0))
	}
	if f.Fate != "" || f.Has(m, rules.Clinging) || a.Check(&f.Fighter, "DEX check not to fall", score) {
		return
	}
	if a.Setup.Ground == Rotten && a.Check(&f.Fighter, "DEX check to catch hold", score) {
		f.Shed(m, rules.Prone)
		a.Suffer(&f.Fighter, "clinging", 1, 0)
		return
	}
	a.plunge(s)
}

// testBridge has a weak spot save under a fighter, harder under metal armour. Once broken, it stays so.
func (a *action) testBridge(s Side) {
	f := a.Fighter(s)
	blow, need := "normal", a.r.BridgeSaves[0]
	if f.Metal {
		blow, need = "crushing", a.r.BridgeSaves[1]
	}
	if a.State.BridgeBroken || !a.SaveAgainst(&f.Fighter, "the bridge against a "+blow+" blow", need, nil) {
		a.State.BridgeBroken = true
		a.Tell("The bridge gives way under %s.", f.Name)
		a.teeter(s)
	}
}

func (a *action) plunge(s Side) {
	f := a.Fighter(s)
	f.Fate = d20.Plunged
	f.Shed(a.r.Melee, rules.Clinging)
	a.Tell("%s falls %d feet.", f.Name, a.Setup.Drop)
	a.Hurt(&f.Fighter, explain.Of("from the fall", a.Roll(&f.Fighter, "damage from the fall", "", dice.Expr{Count: a.r.Melee.Fall.At(a.Setup.Drop), Sides: 6})))
}
