package melee

import (
	"cmp"
	"fmt"
	"iter"

	"muster/domain/combat/d20"
	"muster/domain/explain"
)

// cost is how much of a turn a move takes.
type cost int

const (
	free cost = iota
	// oneAttack is one of the attacks that class and level give.
	oneAttack
	// oneWeaponAttack and oneThrow go by the rate of the weapons in hand, as they are wielded or thrown.
	oneWeaponAttack
	oneThrow
	wholeTurn
)

// move is a Choice with how it is carried out.
type move struct {
	Choice
	cost cost
	// limb is the one whose attack it takes, if not the main hand.
	limb d20.Limb
	// blow is nil for a move with no attack roll.
	blow *d20.Blow
	// levitates marks a move that keeps up a levitation.
	levitates bool
	// escapes marks a move that gets the actor out of a hold with no struggle.
	escapes bool
	charges bool
	// hostile marks a move with no attack roll that is an attack all the same, and byHand one that must reach the foe.
	hostile, byHand bool
	// touches marks a spell's attack that reaches no further than a hand.
	touches bool
	// needsOverrule is a bar that the order can set aside.
	needsOverrule string
	// worth is what a hit is worth to Muster, in hit points.
	worth float64
	// play is given the blow or, with none, one that has only the actor and the foe. It is nil for the plain attack.
	play func(*d20.Blow)
}

// barIf gives a reason why a move cannot be made, if it applies. Of several, cmp.Or gives the first that does.
func barIf(applies bool, format string, args ...any) string {
	if !applies {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// barOf gives a refusal as the reason why a move cannot be made.
func barOf(refusal error) string {
	if refusal == nil {
		return ""
	}
	return explain.Sentence(refusal.Error())
}

// setOrder makes an order the action's own. With no valid target, it takes the likeliest.
func (a *action) setOrder(o Order) {
	a.order = o
	a.findActorAndFoe()
}

func (a *action) findActorAndFoe() {
	a.actor = a.Actor()
	a.foe = a.Fighter(a.order.Target)
	if a.foe == nil || a.foe.Side == a.actor.Side || !a.foe.onField() {
		a.foe = a.LikeliestTarget()
	}
}

// allMoves lists all that the actor might do, barred or not, in the order shown.
func (a *action) allMoves() iter.Seq[move] {
	return a.movesOf(
		a.attackMoves, a.recoveryMoves, a.manoeuvreMoves, a.stuntMoves, a.chargeMoves,
		a.techniqueMoves, a.turningMoves, a.spellMoves, a.helplessMoves, a.wrestlingMoves, a.grenadeMoves, a.otherMoves,
	)
}

// movesOf lists the moves of some kinds. A kind is worked out only when it is reached.
func (a *action) movesOf(kinds ...func() []move) iter.Seq[move] {
	return func(yield func(move) bool) {
		for _, kind := range kinds {
			for _, m := range kind() {
				a.complete(&m)
				if !yield(m) {
					return
				}
			}
		}
	}
}

// complete aims a move's blow, and gives it any bar that does not belong to its own kind.
func (a *action) complete(m *move) {
	m.limb = cmp.Or(m.limb, d20.MainHand)
	if m.blow != nil {
		a.aim(m.blow)
	}
	if m.Bar == "" {
		m.Bar = a.generalRefusal(m)
	}
	if m.Move.IsPlainAttack() && m.Bar == "" {
		m.Bar = a.aimPlainAttack(m.blow)
	}
	if m.Bar == "" && m.needsOverrule != "" && !a.order.Overruled {
		m.Bar = m.needsOverrule
		m.Overrulable = true
	}
}

// withChance gives a move's choice with its attack roll and chance to hit, if it has them, and with its worth.
func (a *action) withChance(m move) Choice {
	switch {
	case m.Spell != nil:
		a.describeSpell(&m.Choice)
		return m.Choice
	case m.Bar != "":
	case m.blow == nil:
		m.Worth = m.worth
		return m.Choice
	case m.isSure():
		m.Chance = 1
		m.Note = a.noteOrImmunity(*m.blow, fmt.Sprintf("a sure hit for %d", max(m.blow.MaxDamage(m.blow.At), 1)))
	case m.Move.IsPlainAttack() && a.HasPinned(m.blow):
		m.Chance = 1
		m.Note = "a sure hit past the pinned weapon"
	default:
		m.Roll = new(a.PrepareBlow(m.blow))
		facesThatHit := 21 - m.Roll.LowestHittingFace()
		m.Chance = float64(facesThatHit) / 20
	}
	m.Worth = m.Chance * m.worth
	return m.Choice
}

// generalRefusal says why a move cannot be made, by the rules that hold for every kind of move.
func (a *action) generalRefusal(m *move) string {
	actor := a.actor
	held := a.heldBy(actor)
	attacks := m.blow != nil
	takesNoEffort := m.Move == Pass || m.Move == Wait || m.Move == Technique && m.cost == free && !attacks
	allowedWhenHeld := m.Move == BreakFree || m.escapes || takesNoEffort
	hasAttacked := actor.Tally.attacks() > 0 || actor.Tally.ExtraPunch
	takesMainAttack := m.cost != free && m.cost != wholeTurn && m.limb == d20.MainHand
	switch {
	case len(actor.Holders) > 0 && !allowedWhenHeld:
		return "Someone held can only wrestle the holder."
	case attacks && held != nil && held != a.foe:
		return "Must first let go of " + held.Name + "."
	case attacks && planeRefusal(actor, a.foe) != "":
		return planeRefusal(actor, a.foe)
	case attacks && a.sanctuaryRefusal(actor, a.foe) != "":
		return a.sanctuaryRefusal(actor, a.foe)
	case !a.order.InReach && a.distanceRefusal(m) != "":
		return a.distanceRefusal(m)
	case attacks && !m.blow.Tossed && m.Move != BreakFree && actor.ReadyToToss(a.Core):
		return "The next attack is the throw that a pass has set up."
	case m.cost == wholeTurn && m.Move != Pass && hasAttacked:
		return "It takes the whole round."
	case !takesMainAttack || !a.outOfAttacks(actor, a.foe, m.cost) || a.isSecondSureBlow(m):
		return ""
	case a.hasSureBlowLeft():
		return "Only a second blow at a helpless foe is left."
	}
	return "No attack is left this round."
}

// playOrder carries out the order that has been given.
func (a *action) playOrder() {
	if a.calm {
		// An order may begin a hold or a spell.
		a.calm = false
		a.noteHealth()
	}
	a.setOrder(*a.State.Order)
	m, err := a.orderedMove()
	a.State.Order = nil
	if err != nil {
		a.Err = err
		return
	}
	if bar := cmp.Or(a.distanceRefusal(&m), m.needsOverrule); bar != "" {
		a.Log("The GM overrules this: %s", bar)
	}
	a.playMove(&m)
}

func (a *action) playMove(m *move) {
	actor := a.actor
	if m.blow != nil && !a.bravesSanctuary() {
		return
	}
	a.endFragileSpells(m)
	if !a.keepsFooting(m) {
		actor.Tally.Done = true
		return
	}
	b := m.blow
	if b == nil {
		b = new(d20.Blow)
	}
	a.aim(b)
	if m.blow != nil {
		actor.Tally.AttackedFullHD = actor.Tally.AttackedFullHD || !a.foe.UnderOneHD
		actor.Tally.CalledShot = actor.Tally.CalledShot || b.Called != ""
		if b.RangeStep == 0 && m.Move != SpellAttack {
			actor.CloseWith = a.foe.ID
		}
	}
	secondSureBlow := a.isSecondSureBlow(m)
	if m.cost != free {
		actor.Tally.SureBlowLeft = m.isSure() && !secondSureBlow
	}
	if m.play == nil {
		a.strike(b)
	} else {
		m.play(b)
	}
	if b.Roll.Face > 0 {
		a.countAgainstShield(b)
	}
	if secondSureBlow {
		a.endTurnIfSpent(m.cost)
	} else {
		a.spend(m.cost, m.limb, b.Granted)
	}
}

// keepsFooting ends the stances that a move breaks, and plays any fall that follows from that or from a weak spot.
// It reports whether the actor can still make the move.
func (a *action) keepsFooting(m *move) bool {
	actor := a.actor
	fateBefore := actor.Fate
	if m.blow != nil {
		actor.RemoveCondition(d20.Weightless)
	}
	if m.Move != Pass && m.Move != Wait {
		actor.RemoveCondition(braced)
		if !m.levitates {
			a.EndLevitation(&actor.Fighter)
		}
	}
	if a.order.WeakSpot {
		a.CheckBridge(&actor.Fighter)
	}
	if actor.Fate != fateBefore {
		a.SetHeadline(actor.Event(d20.Fell))
		a.AddFate(&actor.Fighter)
	}
	return actor.Fate == fateBefore
}
