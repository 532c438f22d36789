package d20

import (
	"muster/domain/explain"
	"muster/domain/rules"
)

// CheckFooting makes the checks that the ground asks of a fighter each round.
func (a *Action) CheckFooting(f *Fighter) {
	switch {
	case f.HasTrait(a.Core, rules.Clinging):
		if !a.CheckAbility(f, "str", "to hang on") {
			a.fallOverEdge(f)
		}
	case a.scene.Ground == Narrow:
		a.checkBalance(f)
	}
}

// WeakSpotRefusal says why nobody can step on a weak spot here, or nothing if they can.
func (s *Scene) WeakSpotRefusal() error {
	if s.Ground != Rotten {
		return Forbid("only a rotten bridge has weak spots")
	}
	return nil
}

// ClimbBack has a fighter who clings to the edge try to get up again.
func (a *Action) ClimbBack(f *Fighter) {
	a.SetHeadline(f.Event(couldNotClimb))
	if a.CheckAbility(f, "str", "to climb back") {
		f.RemoveTrait(a.Core, rules.Clinging)
		a.SetHeadline(f.Event(climbedBack))
	}
}

// hitGround follows a fall to the ground, which is worse beside a drop or on a rotten bridge.
func (a *Action) hitGround(f *Fighter) {
	f.Mount = ""
	a.arena.OnSetback(f, IsKnockedDown)
	switch a.scene.Ground {
	case Ledge, Narrow:
		a.checkBalance(f)
	case Rotten:
		a.CheckBridge(f)
	}
}

// DriveBack may send a fighter off a ledge.
func (a *Action) DriveBack(f *Fighter) {
	a.arena.OnSetback(f, isDrivenBack)
	if a.scene.Ground == Ledge || a.scene.Ground == Narrow {
		a.checkBalance(f)
	}
}

// checkBalanceWhenHit follows a wound taken on a narrow ledge.
func (a *Action) checkBalanceWhenHit(f *Fighter) {
	if a.scene.Ground == Narrow && !f.HasTrait(a.Core, rules.Prone) {
		a.checkBalance(f)
	}
}

// checkBalance is a Dexterity check not to go over the edge, and a second to catch hold.
func (a *Action) checkBalance(f *Fighter) {
	if f.Fate != "" || f.HasTrait(a.Core, rules.Clinging) || f.Height > 0 {
		return
	}
	score := f.AbilityScore(a.Core, "dex").Add("footing", a.scene.Footing)
	if a.scene.Ground == Narrow && a.scene.Evasive {
		score = score.Add("for dodging", min(a.Core.DexterityAC.At(f.CurrentDex(a.Core)), 0))
	}
	if a.Check(f, "DEX check not to fall", score) {
		return
	}
	if a.scene.Ground == Rotten && a.Check(f, "DEX check to catch hold", score) {
		f.RemoveTrait(a.Core, rules.Prone)
		a.inflict(f, f, "clinging", 0)
		return
	}
	a.fallOverEdge(f)
}

// CheckBridge has a weak spot save under a fighter, harder under metal armour. Once broken, it stays so.
func (a *Action) CheckBridge(f *Fighter) {
	putsNoWeightOnIt := f.HasTrait(a.Core, rules.Clinging) || f.HasCondition(Weightless) || f.Height > 0
	if putsNoWeightOnIt {
		return
	}
	blow, need := "normal", a.tables.BridgeSaves[0]
	if f.MetalArmour {
		blow, need = "crushing", a.tables.BridgeSaves[1]
	}
	if a.traces.BridgeBroken || !a.SaveNeeding(f, "the bridge against a "+blow+" blow", need, nil) {
		a.traces.BridgeBroken = true
		a.Log("The bridge gives way under %s.", f.Name)
		a.checkBalance(f)
	}
}

func (a *Action) fallOverEdge(f *Fighter) {
	drop := a.scene.Drop
	f.Fate = Plunged
	f.RemoveTrait(a.Core, rules.Clinging)
	a.Log("%s falls %d feet.", f.Name, drop)
	a.Show(f.Event(Fell).With(Feet, drop))
	damage := a.Roll(f, "damage from the fall", "", FallDice(a.Core, drop))
	a.DealDamage(f, explain.Of("from the fall", damage), false)
}
