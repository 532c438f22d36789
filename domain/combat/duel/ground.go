package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// checkFooting makes the checks that the ground asks of a side each round.
func (a *action) checkFooting(s Side) {
	f := a.Fighter(s)
	switch {
	case f.HasTrait(a.Core, rules.Clinging):
		if !a.CheckAbility(&f.Fighter, "str", "to hang on") {
			a.fallOverEdge(s)
		}
	case a.Setup.Ground == Narrow:
		a.checkBalance(s)
	case f.Declared.WeakSpot:
		a.checkBridge(s)
	}
}

// checkFallNearEdge follows a fall to the ground, which is worse beside a drop or on a rotten bridge.
func (a *action) checkFallNearEdge(s Side) {
	switch a.Setup.Ground {
	case Ledge, Narrow:
		a.checkBalance(s)
	case Rotten:
		a.checkBridge(s)
	}
}

// checkBalance is a Dexterity check not to go over the edge, and a second to catch hold.
func (a *action) checkBalance(s Side) {
	f := a.Fighter(s)
	if f.Fate != "" || f.HasTrait(a.Core, rules.Clinging) {
		return
	}
	score := f.AbilityScore(a.Core, "dex").Add("footing", a.Setup.Footing)
	if a.Setup.Ground == Narrow && a.Setup.Evasive {
		score = score.Add("for dodging", min(a.Core.DexterityAC.At(f.CurrentDex(a.Core)), 0))
	}
	if a.Check(&f.Fighter, "DEX check not to fall", score) {
		return
	}
	if a.Setup.Ground == Rotten && a.Check(&f.Fighter, "DEX check to catch hold", score) {
		f.RemoveTrait(a.Core, rules.Prone)
		a.AddCondition(&f.Fighter, "clinging", 1, 0)
		return
	}
	a.fallOverEdge(s)
}

// checkBridge has a weak spot save under a fighter, harder under metal armour. Once broken, it stays so.
func (a *action) checkBridge(s Side) {
	f := a.Fighter(s)
	blow, need := "normal", a.Rules.BridgeSaves[0]
	if f.MetalArmour {
		blow, need = "crushing", a.Rules.BridgeSaves[1]
	}
	if a.State.BridgeBroken || !a.SaveNeeding(&f.Fighter, "the bridge against a "+blow+" blow", need, nil) {
		a.State.BridgeBroken = true
		a.Log("The bridge gives way under %s.", f.Name)
		a.checkBalance(s)
	}
}

func (a *action) fallOverEdge(s Side) {
	f := a.Fighter(s)
	f.Fate = d20.Plunged
	f.RemoveTrait(a.Core, rules.Clinging)
	a.Log("%s falls %d feet.", f.Name, a.Setup.Drop)
	a.Show(f.Event(d20.Fell).With(d20.Feet, a.Setup.Drop))
	damage := a.Roll(&f.Fighter, "damage from the fall", "", d20.FallDice(a.Core, a.Setup.Drop))
	a.Hurt(&f.Fighter, explain.Of("from the fall", damage))
}
