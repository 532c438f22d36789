package rostertab

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/gui/phraseline"
	"muster/gui/widgets"
)

// examples are lines that add characters, in the games that the campaign plays.
func (t *tab) examples() []string {
	if !t.env.Games().PlaysD20() {
		return []string{"Sir Oldrich, knight", "Radim, NPC, archer", "Thunder, warhorse"}
	}
	return []string{
		"Mira, thief 5, 21 hp, leather, rapier, DEX 17",
		"Tam, fighter 4, STR 18/76, chain, shield, long sword +1, 200 gp",
		"Aelis, fighter 3/magic-user 3, long bow, gear: rope, lantern",
	}
}

// newLine makes the line that adds characters, with the buttons that stand beside it.
func (t *tab) newLine() *phraseline.Line {
	byForm := widgets.NewButton("New character", t.askNew)
	band := widgets.NewButton("Quick NPC", t.askQuickNPC)
	widgets.ShowIf(t.env.Games().PlaysD20(), byForm, band)
	read := func(text string) []phrase.Row { return t.env.ReadCharacters(text).Rows() }
	return phraseline.NewPlain(t.env, "Add someone, such as “"+t.examples()[0]+"”, and press Enter", read, t.enter, byForm, band, t.award)
}

func (t *tab) enter(text string) error {
	ids, remarks, err := t.env.EnterCharacters(text)
	if err != nil {
		return err
	}
	t.reveal(ids[len(ids)-1])
	t.env.Say(strings.Join(remarks, " "), false)
	return nil
}

func (t *tab) newEmptyPage() fyne.CanvasObject {
	advice := "Type each of the party on the line above, and press Enter; or paste several lines at once. " +
		"A name is all it takes, and the rest may come in any order:\n\n" + strings.Join(t.examples(), "\n")
	return widgets.Empty("Nobody on the roster yet", advice, t.env.ImportButton())
}

func (t *tab) askNew() {
	widgets.AskCharacter(t.env, widgets.NewCharacter{Title: "New character", Kind: roster.PC}, t.reveal)
}

func (t *tab) askQuickNPC() {
	form := widgets.NewCharacter{Title: "Quick NPC", Name: "Guard", Kind: roster.NPC, Band: true, Armed: true}
	widgets.AskCharacter(t.env, form, t.reveal)
}
