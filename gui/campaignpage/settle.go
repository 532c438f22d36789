package campaignpage

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/agenda"
	"muster/domain/battle"
	"muster/domain/combat/d20"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/errand"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// settlement is the button that settles one kind of item.
type settlement struct {
	label  string
	settle func(*page, agenda.Item) error
}

// settlements has a row for each kind of item that needs the GM.
var settlements = map[agenda.Kind]settlement{
	agenda.Level:          {"Level up…", (*page).askLevelUp},
	agenda.StolenPass:     {"Roll it", learning(school.RollStolenPasses)},
	agenda.Paused:         {"Resume", learning(school.Resume)},
	agenda.Theft:          {"Steal it…", (*page).askThief},
	agenda.Ransom:         {"Pay…", (*page).askRansom},
	agenda.Prisoner:       {"Decide…", (*page).askFate},
	agenda.Prize:          {"Name it…", (*page).askPrize},
	agenda.Debt:           {"Add gold…", (*page).askRepayment},
	agenda.Unpaid:         {"Pay…", (*page).askArrears},
	agenda.Encounter:      {"Play it out", (*page).playEncounter},
	agenda.Results:        {"Apply them", (*page).applyResults},
	agenda.Spoils:         {"Share them…", (*page).visit},
	agenda.Unfinished:     {"Go to it", (*page).visit},
	agenda.SagaRoll:       {"Go to it", (*page).visit},
	agenda.FirstTechnique: {"Choose one", (*page).visit},
	agenda.Overworked:     {"Go to it", (*page).visit},
}

func learning(act school.Act) func(*page, agenda.Item) error {
	return func(p *page, item agenda.Item) error {
		return p.rolls.Learn(school.Request{Act: act, Character: item.Character, Subject: item.Subject})
	}
}

func (p *page) visit(item agenda.Item) error {
	p.goTo(item)
	return nil
}

func (p *page) askLevelUp(item agenda.Item) error {
	p.rolls.AskLevelUp(p.Pupil(item.Character))
	return nil
}

func (p *page) askRansom(item agenda.Item) error {
	errand.AskRansom(p.Env, p.Campaign().Characters.Get(item.Character))
	return nil
}

func (p *page) askArrears(item agenda.Item) error {
	parts.AskArrears(p.Env, p.Campaign().Armies.Get(item.About))
	return nil
}

func (p *page) askPrize(item agenda.Item) error {
	parts.AskToNameItem(p.Env, p.UnnamedItems()[item.Number])
	return nil
}

func (p *page) askRepayment(item agenda.Item) error {
	p.askGold(item.Character, -p.Campaign().Characters.Get(item.Character).Gold)
	return nil
}

func (p *page) playEncounter(item agenda.Item) error {
	b := p.Campaign().Battles.Get(item.About)
	if b == nil {
		return battle.ErrGone
	}
	encounter, err := b.WaitingFight(item.Number)
	if err != nil {
		return err
	}
	return p.PlayEncounter(b.ID, item.Number, p.ProposeEncounterGame(encounter), 0)
}

func (p *page) applyResults(item agenda.Item) error {
	if p.Campaign().Battles.Get(item.About) != nil {
		return p.ApplyAftermath(item.About)
	}
	return p.ApplyFight(item.About)
}

// askThief asks which onlooker tries to steal a pass.
func (p *page) askThief(item agenda.Item) error {
	seen := p.PassesSeen(item.About)
	use := seen[slices.IndexFunc(seen, func(use d20.PassUse) bool { return use.Pass == item.Subject })]
	able := slices.DeleteFunc(p.Witnesses(item.About, use), func(w desk.Witness) bool { return w.Refusal != "" })
	if len(able) == 0 {
		return p.visit(item)
	}
	thief := widgets.NewPicker(widgets.OptionsOf(able, func(w desk.Witness) (entity.ID, string) { return w.Character, w.Name }), nil)
	thief.Bind(able[0].Character)
	p.Ask(widgets.Form{
		Title: "Who tries to steal " + use.Pass + "?", Verb: "Roll to understand it",
		Body: []fyne.CanvasObject{thief, parts.Advice("Each onlooker has one try. A theft angers the school.")},
		Submit: func() error {
			request := school.Request{Act: school.StealPass, Character: thief.Value()}
			return p.rolls.CarryOut(request, func() error { return p.StealPass(item.About, use, thief.Value()) })
		},
	})
	return nil
}

// askFate asks what becomes of a prisoner.
func (p *page) askFate(item agenda.Item) error {
	gold := widgets.NumberInput(0)
	party := p.Campaign().Characters.Where(func(c *roster.Character) bool { return c.Kind == roster.PC && c.Status == roster.Active })
	captor := widgets.NewPicker(widgets.WithNone("Nobody", widgets.CharacterOptions(party)), nil)
	if len(party) > 0 {
		captor.Bind(party[0].ID)
	}
	fate := widgets.NewPicker(widgets.Options(desk.PrisonerFates()), nil)
	fate.Bind(desk.Released)
	p.Ask(widgets.Form{
		Title: "What becomes of " + item.Who + "?", Verb: "So be it", Fields: []*widgets.Field{gold},
		Body: []fyne.CanvasObject{
			fate, widgets.Columns{110, widgets.Rest}.Row(widgets.Labelled("Ransom, gp", gold), widgets.Labelled("Paid now to", captor)),
			parts.Advice("One who goes free may pay a ransom now. One who is held waits until somebody pays theirs."),
		},
		Submit: func() error {
			var ransom int
			if err := gold.Read(&ransom); err != nil {
				return err
			}
			return p.SettlePrisoner(item.Character, fate.Value(), ransom, captor.Value())
		},
	})
	return nil
}
