package sample

import (
	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/explain"
)

const (
	wardens  = "Saltmarch Wardens"
	reavers  = "Fen Reavers"
	smuggler = "Gullhaven Smugglers"
	host     = "Host of the Charter"
	garrison = "Thornkeep Garrison"
)

func hd(count, plus int) dice.HitDice { return dice.HitDice{Dice: count, Plus: plus} }

func (b *builder) raise(name, leader string, casters []int, units ...army.Unit) {
	id := b.named(name)(b.AddArmy(army.Army{Name: name, Leader: b.ids[leader], Casters: casters}))
	for _, u := range units {
		u.Present = u.Full
		b.named(u.Name)(b.AddUnit(id, u))
	}
}

func (b *builder) armies() {
	b.raise(wardens, maren, []int{3, 2},
		army.Unit{Name: "Dyke watch", Full: 18, Armour: "armoured", Polearm: true},
		army.Unit{Name: "Fowlers", Full: 12, HitDice: hd(1, 0), Armour: "light", Missile: true},
		army.Unit{Name: "Household riders", Full: 4, HitDice: hd(2, 0), Armour: "heavy", Mount: "heavy"})
	b.raise(reavers, gorrash, []int{4},
		army.Unit{Name: "Mire goblins", Full: 48, HitDice: hd(1, -1), Armour: "light"},
		army.Unit{Name: "Wolf riders", Full: 8, HitDice: hd(2, 1), Armour: "light", Missile: true, Mount: "heavy"})
	b.raise(smuggler, "", nil,
		army.Unit{Name: "Boat crews", Full: 44, HitDice: hd(1, 0), Armour: "light"},
		army.Unit{Name: "Hired crossbows", Full: 16, HitDice: hd(1, 0), Armour: "armoured", Missile: true})
	b.raise(host, sergeant, []int{5, 3, 3},
		army.Unit{Name: "Town levies", Full: 220, Armour: "light", Polearm: true},
		army.Unit{Name: "Longbows", Full: 60, HitDice: hd(1, 0), Armour: "light", Missile: true},
		army.Unit{Name: "Free lances", Full: 15, HitDice: hd(3, 0), Armour: "heavy", Mount: "heavy"})
	b.raise(garrison, baron, []int{7},
		army.Unit{Name: "Wall guard", Full: 110, HitDice: hd(1, 0), Armour: "armoured", Missile: true},
		army.Unit{Name: "Sworn swords", Full: 24, HitDice: hd(3, 0), Armour: "heavy"},
		army.Unit{Name: "Gate ogres", Full: 6, StatedAP: 45, Armour: "light"})
}

// plan sets a battle up with the party on one side, Odo in support.
func (b *builder) plan(name, attacker, defender string, party battle.Side, edit func(*battle.Plan)) {
	id := b.named(name)(b.AddBattle(name))
	b.do(b.ChooseArmy(id, battle.Attacker, b.ids[attacker]))
	b.do(b.ChooseArmy(id, battle.Defender, b.ids[defender]))
	b.do(b.EnterParty(id, party))
	b.do(b.Replan(id, "the set-up", func(p *battle.Plan) {
		p.Enter(battle.Entrant{Character: b.ids[odo], Side: party, Support: true})
		edit(p)
	}))
}

func (b *builder) pastBattle() {
	const name = "Raid on Gullhaven"
	b.do(b.BeginNight("Smoke over Gullhaven"))
	b.do(b.Narrate(0, "A fowler saw crossbows landed at Gullhaven by night, and the Wardens marched."))
	b.plan(name, wardens, smuggler, battle.Attacker, func(p *battle.Plan) {
		p.Sides[battle.Attacker].Circumstances = []string{"scouted", "encampment"}
		p.Sides[battle.Defender].Circumstances = []string{"home-territory"}
		p.Withdraw(b.ids[pike])
	})
	id := b.ids[name]
	b.do(b.BeginBattle(id))
	b.do(b.TakeStance(id, b.ids[tobren], battle.Heroic))
	b.do(b.TakeStance(id, b.ids[ilsabet], battle.Heroic))
	b.do(b.PlayDay(id))
	if b.err != nil {
		return
	}
	for _, f := range b.Campaign().Battles.Get(id).Unfought() {
		b.do(b.ResolveFight(id, f.Number, battle.FightReport{Result: battle.FoeSlain, Damage: 3}))
	}
	b.do(b.Conclude(id))
	b.do(b.FreeCaptive(id, b.ids[wen], true))
	b.do(b.TakeWounded(id, battle.Defender, true))
	b.do(b.NoteBattle(id, "The smugglers' ledger names the Baron as their buyer."))
	b.do(b.ApplyAftermath(id))
	b.do(b.Jot(0, "One boat got away, and the Baron knows who led the raid."))
	b.do(b.Replenish(b.ids[wardens]))
	b.do(b.RemoveArmy(b.ids[smuggler]))
	for _, pc := range []string{maren, tobren, ilsabet, wen, odo} {
		b.do(b.Heal(b.ids[pc]))
	}
}

func (b *builder) comingBattles() {
	b.plan("Siege of Thornkeep", host, garrison, battle.Attacker, func(p *battle.Plan) {
		p.Scale = 5
		p.Sides[battle.Attacker].Circumstances = []string{"unfavourable-terrain", "recruits"}
		p.Sides[battle.Attacker].Factors = []explain.Term{{Label: "siege engines", Value: 2}}
		p.Sides[battle.Defender].Circumstances = []string{"home-territory", "veterans", "heavy-fortification"}
	})
	b.plan("Skirmish at Eel Ford", reavers, wardens, battle.Defender, func(p *battle.Plan) {
		p.Sides[battle.Attacker].Circumstances = []string{"hatred", "ambush"}
		p.Sides[battle.Defender].Circumstances = []string{"home-territory", "veterans"}
	})
}
