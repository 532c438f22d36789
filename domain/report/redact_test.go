package report_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
)

func TestHiddenCharactersAreStruckOutByEveryNameThatTheyHaveHad(t *testing.T) {
	var c campaign.Campaign
	for i, name := range []string{"Guard", "Guard 2", "Al"} {
		c.Characters.Put(&roster.Character{ID: entity.ID(i + 1), Name: name, Hidden: name != "Guard 2"})
	}
	c.Battles.Put(&battle.Battle{ID: 9, State: battle.State{Heroes: []battle.Hero{{ID: 3, Name: "The Masked Man"}}}})
	rows := []report.Row{{Cells: []string{"Guard\nFighter 1", "3"}}, {Cells: []string{"Guard 2", "Saw Al"}}}
	got := report.RedactHidden(&c, report.Document{Title: "Ann against Guard", Blocks: []report.Block{
		report.Paragraph{Text: "Guard hits Guard 2. Also, The Masked Man fled. Al's horse too."},
		report.Pair{Left: []report.Block{report.Panel{Title: "Al"}}, Right: []report.Block{report.Table{Rows: rows}}},
	}})
	want := report.Document{Title: "Ann against someone unseen", Blocks: []report.Block{
		report.Paragraph{Text: "Someone unseen hits Guard 2. Also, someone unseen fled. Someone unseen's horse too."},
		report.Pair{Right: []report.Block{report.Table{Rows: []report.Row{{Cells: []string{"Guard 2", "Saw someone unseen"}}}}}},
	}}
	must.Equal(t, "the document", got, want)
	must.Equal(t, "the GM's own copy", rows[1].Cells[1], "Saw Al")
}
