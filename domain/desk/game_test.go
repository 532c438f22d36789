package desk_test

import (
	"maps"
	"path/filepath"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/randomplay"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/persistence"
)

// game is a desk on a real file, with a battle set up: the Reds, led by an
// NPC and joined by Ann, attack the leaderless Blues. The Reds are 100 men
// worth 108 AP and the Blues 100 worth 100.
type game struct {
	*desk.Desk
	t    *testing.T
	path string

	ann, general, reds, blues, redFoot, blueFoot, ford entity.ID
}

func newGame(t *testing.T) *game {
	t.Helper()
	g := &game{t: t, path: filepath.Join(t.TempDir(), "test.muster")}
	must.Succeed(t, must.Have(persistence.Create(g.path, campaign.NewSettings(1))).Close())
	g.reopen()
	must.Succeed(t, g.Initialise(func() error {
		g.ann = g.add("Ann", roster.PC)
		g.general = g.add("General", roster.NPC)
		g.reds = must.Have(g.AddArmy(army.Army{Name: "Reds", Leader: g.general}))
		g.blues = must.Have(g.AddArmy(army.Army{Name: "Blues"}))
		g.redFoot = must.Have(g.AddUnit(g.reds, army.NewUnit("Foot", 100)))
		g.blueFoot = must.Have(g.AddUnit(g.blues, army.NewUnit("Foot", 100)))
		g.ford = g.plan("Ford")
		return nil
	}))
	return g
}

func sheet(name string, kind roster.Kind) roster.Character {
	c := roster.New(name, kind)
	c.Level = 4
	c.HP, c.MaxHP = 40, 40
	c.Untyped.XP = false
	return c
}

func (g *game) add(name string, kind roster.Kind) entity.ID {
	return must.Have(g.AddCharacter(sheet(name, kind)))
}

func (g *game) character(id entity.ID) *roster.Character { return g.Campaign().Characters.Get(id) }

func (g *game) edit(who entity.ID, edit func(*roster.Character)) {
	g.t.Helper()
	must.Succeed(g.t, g.EditCharacter(who, "the sheet", infallible(edit)))
}

// infallible adapts an edit that cannot fail to the desk's methods.
func infallible[T any](edit func(*T)) func(*T) error {
	return func(thing *T) error {
		edit(thing)
		return nil
	}
}

func errorOf[T any](_ T, err error) error { return err }

func (g *game) plan(name string) entity.ID {
	g.t.Helper()
	id := must.Have(g.AddBattle(name))
	must.Succeed(g.t, g.ChooseArmy(id, battle.Attacker, g.reds))
	must.Succeed(g.t, g.ChooseArmy(id, battle.Defender, g.blues))
	must.Succeed(g.t, g.EnterParty(id, battle.Attacker))
	return id
}

// reopen takes a new desk that knows only what is in the file.
func (g *game) reopen() {
	store := must.Have(persistence.Open(g.path))
	g.t.Cleanup(func() { must.Succeed(g.t, store.Close()) })
	g.Desk = must.Have(desk.Open(store, must.Have(rules.Standard())))
}

// second is another program's desk on the same file.
func (g *game) second() *game {
	other := *g
	other.reopen()
	return &other
}

// scripted runs an action with dice that name their questions.
func (g *game) scripted(action func() error, replies ...string) {
	g.t.Helper()
	must.Succeed(g.t, g.Scripted(asktest.Script(g.t, replies...), action))
}

// throw runs an action on one battle or fight, with dice that name their questions.
func (g *game) throw(action func(entity.ID) error, id entity.ID, replies ...string) {
	g.t.Helper()
	g.scripted(func() error { return action(id) }, replies...)
}

// answers gives the replies, in order, to the first of the open questions.
func (g *game) answers(open []ask.Question, replies ...string) ask.Replies {
	g.t.Helper()
	all := ask.Replies{}
	for i, reply := range replies {
		maps.Copy(all, asktest.Reply(g.t, open[i], reply))
	}
	return all
}

func (g *game) battle() *battle.Battle { return g.Campaign().Battles.Get(g.ford) }

func (g *game) entries(who entity.ID) []*chronicle.Entry { return must.Have(g.Chronicle(who)) }

// snapshot is everything that a GM could see.
type snapshot struct {
	Campaign  *campaign.Campaign
	Chronicle []*chronicle.Entry
	Logs      [][]*battle.Entry
	FightLogs [][]*combat.LogEntry
}

func (g *game) snapshot() snapshot {
	s := snapshot{Campaign: randomplay.Whole(g.Desk), Chronicle: g.entries(0)}
	for _, b := range s.Campaign.BattleList() {
		s.Logs = append(s.Logs, must.Have(g.BattleLog(b.ID)))
	}
	for _, fight := range s.Campaign.Fights() {
		s.FightLogs = append(s.FightLogs, must.Have(g.FightLog(fight.ID)))
	}
	return s
}

// undoesTo checks that one undo leads to a snapshot, and gives the name of the step.
func (g *game) undoesTo(want snapshot) string {
	g.t.Helper()
	step := must.Have(g.Undo())
	must.Equal(g.t, "after undo", g.snapshot(), want)
	return step
}

func (g *game) redoesTo(want snapshot) {
	g.t.Helper()
	must.Have(g.Redo())
	must.Equal(g.t, "after redo", g.snapshot(), want)
}

// refuses checks that an action fails with an error of a certain kind, and changes nothing.
func (g *game) refuses(kind error, action func() error) {
	g.t.Helper()
	must.Fail(g.t, g.changesNothing(action), kind)
}

// refusesSaying checks that an action fails with a message that names its cause, and changes nothing.
func (g *game) refusesSaying(cause string, action func() error) {
	g.t.Helper()
	must.Tell(g.t, g.changesNothing(action), cause)
}

// changesNothing checks that an action leaves the desk and the file as they were, and gives its error.
func (g *game) changesNothing(action func() error) error {
	g.t.Helper()
	before, history := g.second().snapshot(), g.History()
	err := action()
	must.Equal(g.t, "the desk after a refusal", g.snapshot(), before)
	must.Equal(g.t, "the history after a refusal", g.second().History(), history)
	return err
}
