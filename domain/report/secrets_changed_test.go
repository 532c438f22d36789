package report_test

import (
	"regexp"
	"slices"
	"testing"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
)

var npcSheet = regexp.MustCompile(`· (NPC|Monster) ·`)

func TestChangingOnlySecretsChangesNothingThatThePlayersSee(t *testing.T) {
	playWithSecrets(t, func(g *secretGame) {
		before := g.playersViews()
		recap := func() report.Document { return must.Have(report.Recap(g.Desk, chronicle.Span{}, report.Copy{})) }
		gmBefore := asJSON(recap())

		g.changeSecrets()
		after := g.playersViews()
		must.Equal(g.t, "the number of views", len(after), len(before))
		disclosedChanged := false
		for i, was := range before {
			switch now := after[i].text; {
			case now == was.text:
			case was.showsEnemy:
				disclosedChanged = true
			case was.isSheet && npcSheet.MatchString(was.name):
				// The sheet of an NPC whom the GM names has their wounds in any fight that is running.
			default:
				g.t.Fatalf("%s was\n%s\nand is now\n%s", was.name, fromDifference(was.text, now), fromDifference(now, was.text))
			}
		}
		must.Hold(g.t, "a scene that shows the enemy's figures has changed", disclosedChanged)
		must.Hold(g.t, "a secret plot has been changed", g.plotsChanged > 0)
		must.Hold(g.t, "the GM's recap has changed", asJSON(recap()) != gmBefore)
		must.Have(g.Undo())
	})
}

// fromDifference is the stretch of a text round where it first differs from another.
func fromDifference(text, other string) string {
	at := 0
	for at < min(len(text), len(other)) && text[at] == other[at] {
		at++
	}
	return text[max(at-150, 0):min(at+150, len(text))]
}

// secretChanger gathers changes to what the players must not know.
type secretChanger struct {
	*secretGame
	hidden map[entity.ID]bool
	change campaign.Change
}

// changeSecrets changes, in one step, the secret figures and the GM's own words in every sheet, fight and log.
func (g *secretGame) changeSecrets() {
	c := g.Campaign()
	s := secretChanger{secretGame: g, hidden: c.HiddenCharacters()}
	for _, who := range c.Characters.All() {
		s.changeSheet(who.Clone())
	}
	for _, b := range c.Battles.Where(func(b *battle.Battle) bool { return b.Phase != battle.Planning }) {
		s.changeBattle(b.Clone(), report.PlayersSide(c, b))
	}
	for _, fight := range c.Fights() {
		switch {
		case fight.Phase == combat.Planning:
		case fight.Game == combat.SouthSeas:
			s.changeDuel(c.Duels.Get(fight.ID).Clone())
		case fight.Game.IsMelee():
			s.changeMelee(c.Melees.Get(fight.ID).Clone())
		default:
			s.changeSkirmish(c.Skirmishes.Get(fight.ID).Clone())
		}
	}
	for _, old := range must.Have(g.Chronicle(0)) {
		e := *old
		e.Text, e.Lines, e.Note, e.Rolls = noteMark, []string{noteMark}, noteMark, nil
		e.Events = changeSecretEvents(e.Events)
		s.change.Chronicle.Put = append(s.change.Chronicle.Put, &e)
	}
	changed := &desk.CampaignImport{Change: s.change, Revision: g.History().Revision, Counts: []desk.TableCounts{{Updated: 1}}}
	must.Succeed(g.t, g.ReplaceCampaign("other secrets", changed))
}

func (s *secretChanger) changeSheet(who *roster.Character) {
	who.Notes += noteMark
	if !who.IsVisiblePC() {
		who.Gold += 11
	}
	if who.Hidden {
		who.Level++
		who.XP += 11
		who.MaxHP += 11
		who.Int = who.Int%15 + 4
		who.Cha = who.Cha%15 + 4
	}
	s.change.Characters.Put = append(s.change.Characters.Put, who)
}

// changeSecretEvents puts another event in the place of those that are the GM's alone.
func changeSecretEvents(events []event.Event) []event.Event {
	secret := event.Event{Kind: event.Typed, Text: noteMark}
	return append(event.OnlyPublic(events), secret)
}

// triple changes figures, and keeps the proportions that the players are told in words.
func triple(figures ...*int) {
	for _, figure := range figures {
		*figure *= 3
	}
}

func plus(sum explain.Sum, n int) explain.Sum {
	return append(slices.Clone(sum), explain.Term{Label: noteMark, Value: n})
}

func (s *secretChanger) changeBattle(b *battle.Battle, ours *battle.Side) {
	b.Notes += noteMark
	b.Opening.Minutes = plus(b.Opening.Minutes, 7)
	enemies := []battle.Side{battle.Attacker, battle.Defender}
	if ours != nil {
		enemies = []battle.Side{ours.Enemy()}
	}

	for _, side := range enemies {
		opening, state := &b.Opening.Sides[side], &b.State.Sides[side]
		opening.OwnAP = plus(opening.OwnAP, 2*opening.OwnAP.Total())
		opening.StartAP = plus(opening.StartAP, 2*opening.StartAP.Total())
		triple(&opening.Headcount, &state.AP, &state.DawnAP, &state.Reinforced, &state.DeadAP, &state.WoundedAP)
		for i := range state.Troops {
			t := &state.Troops[i]
			triple(&t.Started, &t.StartAP, &t.Dead, &t.Wounded, &t.Captured)
		}
	}
	for i := range b.State.Heroes {
		if h := &b.State.Heroes[i]; s.hidden[h.ID] || slices.Contains(enemies, h.Side) && !h.Player {
			h.Calling = noteMark
			triple(&h.Level, &h.Cha, &h.HP, &h.MaxHP, &h.DP, &h.MaxDP)
		}
	}
	s.change.Battles.Put = append(s.change.Battles.Put, b)
	for _, old := range must.Have(s.BattleLog(b.ID)) {
		e := *old
		if e.Record != nil {
			e.Record = new(*e.Record)
		}
		e.Text, e.Lines, e.Note, e.Rolls = noteMark, []string{noteMark}, noteMark, nil
		e.Events = changeSecretEvents(e.Events)
		for _, side := range enemies {
			triple(&e.AP[side])
			if e.Record != nil {
				e.Record.Sides[side].Loss = plus(e.Record.Sides[side].Loss, 7)
			}
		}
		s.change.BattleLog.Put = append(s.change.BattleLog.Put, &e)
	}
}

func changeFighter(f *d20.Fighter) {
	f.Calling = noteMark
	f.THAC0 = plus(f.THAC0, 1)
	f.Main.ToHit = plus(f.Main.ToHit, 1)
	f.Main.Damage = plus(f.Main.Damage, 1)
	f.Armour.Value--
	triple(&f.Level, &f.Str, &f.Int, &f.Cha)
	// How far below 0 someone is decides what anyone can see of them.
	if f.HP > 0 {
		triple(&f.HP, &f.StartHP, &f.MaxHP, &f.DP, &f.StartDP, &f.MaxDP, &f.Subdual)
	}
}

func (s *secretChanger) changeDuel(d *duel.Duel) {
	for _, side := range duel.Sides() {
		fighters := duelSide(d, side)
		for _, f := range fighters {
			if s.hidden[f.ID] || !hasVisiblePC(fighters, s.hidden) {
				changeFighter(f)
			}
		}
	}
	for _, side := range duel.Sides() {
		if f := d.Fighter(side); f.Plot != nil && !d.Revealed() {
			f.Plot = s.otherPlot(*f.Plot, d)
		}
	}
	s.change.Duels.Put = append(s.change.Duels.Put, d)
	// The working of a duel between two PCs is their own.
	isOutsider := func(f *d20.Fighter) bool { return !f.Player || s.hidden[f.ID] }
	if slices.ContainsFunc(d.Everyone(), isOutsider) {
		s.changeFightLog(d.ID)
	}
}

// otherPlot is a plot that moves to another square, and strikes at it.
func (s *secretChanger) otherPlot(p duel.Plot, d *duel.Duel) *duel.Plot {
	s.plotsChanged++
	for _, square := range d.Rules.Positions {
		if square.Name != p.Position && square.Name != p.Guess {
			return &duel.Plot{Position: square.Name, Guess: square.Name, Defence: d20.NoDefence, Attack: duel.PlainAttack}
		}
	}
	return nil
}

func (s *secretChanger) changeMelee(m *melee.Melee) {
	for i := range m.State.Fighters {
		if f := &m.State.Fighters[i]; s.hidden[f.ID] || !hasVisiblePC(meleeSide(m, f.Side), s.hidden) {
			changeFighter(&f.Fighter)
		}
	}
	s.change.Melees.Put = append(s.change.Melees.Put, m)
	s.changeFightLog(m.ID)
}

func (s *secretChanger) changeSkirmish(sk *skirmish.Skirmish) {
	friendly := map[skirmish.Side]bool{}
	for _, f := range sk.State.Fighters {
		if f.Player && !s.hidden[f.ID] {
			friendly[sk.PartyOf(f).Side] = true
		}
	}
	for _, f := range sk.State.Fighters {
		if s.hidden[f.ID] || !friendly[sk.PartyOf(f).Side] {
			f.Profile.TypedSoak = new(41)
			f.Profile.Brave++
			f.Start.Confidence++
		}
	}
	s.change.Skirmishes.Put = append(s.change.Skirmishes.Put, sk)
	s.changeFightLog(sk.ID)
}

func (s *secretChanger) changeFightLog(id entity.ID) {
	for _, old := range must.Have(s.FightLog(id)) {
		e := *old
		e.Text, e.Lines, e.Note, e.Rolls = noteMark, []string{noteMark}, noteMark, nil
		e.Events = changeSecretEvents(e.Events)
		s.change.FightLog.Put = append(s.change.FightLog.Put, &e)
	}
}
