package sample

import (
	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/explain"
)

const (
	wardens   = "Saltmarch Wardens"
	reavers   = "Fen Reavers"
	smugglers = "Gullhaven Smugglers"
	host      = "Host of the Charter"
	garrison  = "Thornkeep Garrison"
)

func hitDice(count, plus int) dice.HitDice { return dice.HitDice{Dice: count, Plus: plus} }

func (b *builder) addArmy(name, leader string, casters []int, units ...army.Unit) {
	id := b.remember(name)(b.AddArmy(army.Army{Name: name, Leader: b.ids[leader], Casters: casters}))
	for _, u := range units {
		u.Present = u.Full
		b.remember(u.Name)(b.AddUnit(id, u))
	}
}

func (b *builder) armies() {
	b.addArmy(wardens, maren, []int{3, 2},
		army.Unit{Name: "Dyke watch", Full: 18, Armour: "armoured", Polearm: true},
		army.Unit{Name: "Fowlers", Full: 12, HitDice: hitDice(1, 0), Armour: "light", Missile: true},
		army.Unit{Name: "Household riders", Full: 4, HitDice: hitDice(2, 0), Armour: "heavy", Mount: "heavy"})
	b.addArmy(reavers, gorrash, []int{4},
		army.Unit{Name: "Mire goblins", Full: 130, HitDice: hitDice(1, -1), Armour: "light"},
		army.Unit{Name: "Wolf riders", Full: 8, HitDice: hitDice(2, 1), Armour: "light", Missile: true, Mount: "heavy"})
	b.addArmy(smugglers, "", nil,
		army.Unit{Name: "Boat crews", Full: 44, HitDice: hitDice(1, 0), Armour: "light"},
		army.Unit{Name: "Hired crossbows", Full: 16, HitDice: hitDice(1, 0), Armour: "armoured", Missile: true})
	b.addArmy(host, sergeant, []int{5, 3, 3},
		army.Unit{Name: "Town levies", Full: 220, Armour: "light", Polearm: true},
		army.Unit{Name: "Longbows", Full: 60, HitDice: hitDice(1, 0), Armour: "light", Missile: true},
		army.Unit{Name: "Free lances", Full: 15, HitDice: hitDice(3, 0), Armour: "heavy", Mount: "heavy"})
	b.addArmy(garrison, baron, []int{7},
		army.Unit{Name: "Wall guard", Full: 110, HitDice: hitDice(1, 0), Armour: "armoured", Missile: true},
		army.Unit{Name: "Sworn swords", Full: 24, HitDice: hitDice(3, 0), Armour: "heavy"},
		army.Unit{Name: "Gate ogres", Full: 6, StatedAP: 45, Armour: "light"})
}

// planBattle sets a battle up with the party on one side, Odo in support.
func (b *builder) planBattle(name, attacker, defender string, party battle.Side, edit func(*battle.Plan)) {
	id := b.remember(name)(b.AddBattle(name))
	b.check(b.ChooseArmy(id, battle.Attacker, b.ids[attacker]))
	b.check(b.ChooseArmy(id, battle.Defender, b.ids[defender]))
	b.check(b.EnterParty(id, party))
	b.check(b.EditBattlePlan(id, "the set-up", func(p *battle.Plan) {
		p.Enter(battle.Entrant{Character: b.ids[odo], Side: party, Support: true})
		edit(p)
	}))
}

func (b *builder) pastBattle() {
	const name = "Raid on Gullhaven"
	b.check(b.BeginGameNight("Smoke over Gullhaven"))
	b.check(b.AddPublicNote(0, "A fowler saw crossbows landed at Gullhaven by night, and the Wardens marched."))
	b.planBattle(name, wardens, smugglers, battle.Attacker, func(p *battle.Plan) {
		p.Sides[battle.Attacker].Circumstances = []string{"scouted", "encampment"}
		p.Sides[battle.Defender].Circumstances = []string{"home-territory"}
		p.Withdraw(b.ids[pike])
	})
	id := b.ids[name]
	b.check(b.BeginBattle(id))
	b.check(b.TakeStance(id, b.ids[tobren], battle.Heroic))
	b.check(b.TakeStance(id, b.ids[ilsabet], battle.Heroic))
	b.check(b.PlayDayLeavingFights(id))
	if b.err != nil {
		return
	}
	for _, f := range b.Campaign().Battles.Get(id).WaitingFights() {
		b.check(b.ResolveEncounter(id, f.Number, battle.FightReport{Result: battle.FoeSlain, Damage: 3}))
	}
	b.check(b.ConcludeBattle(id))
	b.check(b.FreeCaptive(id, b.ids[wen], true))
	b.check(b.SetWoundedCaptured(id, battle.Defender, true))
	b.check(b.SetBattleNotes(id, "The smugglers' ledger names the Baron as their buyer."))
	b.check(b.AddBattlePassage(id, battle.AtEnd, "By morning the crossbows were on their way to the Wardens' armoury."))
	b.check(b.ApplyAftermath(id))
	b.check(b.AddGMNote(0, "One boat got away, and the Baron knows who led the raid."))
	b.namePrizes()
	b.check(b.Replenish(b.ids[wardens]))
	crossbows := army.Unit{Name: "Marsh crossbows", Full: 60, Present: 60, Armour: "armoured", Missile: true}
	crossbows.SetBattles(army.VeteranBattles)
	b.remember(crossbows.Name)(b.AddUnit(b.ids[wardens], crossbows))
	b.check(b.RemoveArmy(b.ids[smugglers]))
	for _, pc := range []string{maren, tobren, ilsabet, wen, odo} {
		b.check(b.Heal(b.ids[pc]))
	}
}

// namePrizes names the magic items that the battle's honours gave, and leaves the first for the GM.
func (b *builder) namePrizes() {
	names := map[string]string{
		"a magic weapon":                  "dagger +1",
		"a suit or piece of magic armour": "chain mail +1",
		"a miscellaneous magic item":      "boots of striding",
	}
	for i, prize := range b.UnnamedItems() {
		if i > 0 {
			b.check(b.NameItem(prize, names[prize.What]))
		}
	}
}

func (b *builder) comingBattles() {
	b.planBattle("Siege of Thornkeep", host, garrison, battle.Attacker, func(p *battle.Plan) {
		p.Sides[battle.Attacker].Circumstances = []string{"unfavourable-terrain", "recruits"}
		p.Sides[battle.Attacker].Modifiers = []explain.Term{{Label: "siege engines", Value: 2}}
		p.Sides[battle.Defender].Circumstances = []string{"home-territory", "veterans", "heavy-fortification"}
	})
	b.planBattle("Skirmish at Eel Ford", reavers, wardens, battle.Defender, func(p *battle.Plan) {
		p.Sides[battle.Attacker].Circumstances = []string{"hatred", "ambush"}
		p.Sides[battle.Defender].Circumstances = []string{"home-territory", "veterans"}
		// A turn in the line costs about 8 hit points, which the frailer two could not spare for long.
		p.Enter(battle.Entrant{Character: b.ids[wen], Side: battle.Defender, Support: true})
		p.Enter(battle.Entrant{Character: b.ids[pike], Side: battle.Defender, Support: true})
	})
}
