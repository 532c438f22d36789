package printout

import (
	"fmt"
	"strconv"
	"strings"

	"muster/domain/report"
)

// columnsOf makes columns; a leading # marks one of figures.
func columnsOf(titles ...string) []report.Column {
	var columns []report.Column
	for _, title := range titles {
		name, figures := strings.CutPrefix(title, "#")
		columns = append(columns, report.Column{Title: name, Figures: figures})
	}
	return columns
}

func rowOf(texts ...string) report.Row { return report.Row{Cells: texts} }

func documentOf(blocks ...report.Block) report.Document {
	return report.Document{Title: "Sample", Blocks: blocks}
}

func army(caption string, units ...string) report.Table {
	table := report.Table{Caption: caption, Columns: columnsOf("Unit", "#Started", "#Dead", "#Wounded", "#Captured", "#Fit")}
	for i, unit := range units {
		table.Rows = append(table.Rows, rowOf(unit, strconv.Itoa(120-20*i), "12", "9", "0", strconv.Itoa(99-20*i)))
	}
	table.Rows = append(table.Rows, report.Row{Cells: []string{"Total", "400", "60", "45", "0", "295"}, Total: true})
	return table
}

// smallBattle is the longest summary that has to fit one page.
func smallBattle() report.Document {
	turns := report.Table{Columns: columnsOf("#Turn", "Harrowmere", "The Red Company", "Result", "Rallies", "Losses")}
	chart := report.Chart{Title: "Army points by turn", Labels: []string{"Start"}, Series: []report.Series{
		{Name: "Harrowmere", Values: []int{940, 900, 870, 790, 760, 745, 700, 690}},
		{Name: "The Red Company", Values: []int{860, 790, 700, 680, 540, 430, 380, 240}},
	}}
	for i := 1; i <= 7; i++ {
		row := rowOf(strconv.Itoa(i), "63* + 1 scouted - 2 demoralised = 62", "41 + 3 ground = 44", "Won by 18", "", "12 / 31")
		if i%2 == 1 {
			row.Cells[4] = "Levy spears rally\nCrossbows fail"
			row.Cells[5] = "40 AP\n70 AP"
		}
		turns.Rows = append(turns.Rows, row)
		chart.Labels = append(chart.Labels, fmt.Sprint("Turn ", i))
	}
	characters := report.Table{Columns: columnsOf("Character", "Stances", "Foes", "Wounds", "Fate", "Experience")}
	for _, name := range []string{"Ysolde of Carrow", "Brother Aumery", "Renée d'Orsay", "Tam Quickfinger"} {
		characters.Rows = append(characters.Rows, rowOf(name+"\nFighter 5", "Front line 1-4, reserve 5, front line 6-7",
			"Two pikemen and a sergeant slain; a knight taken", "11 hp", "Unhurt; took the enemy banner",
			"Battle 300\nFoes 175, banner 100\nTotal 575"))
	}
	const subtitle = "14 Harvest 1203 · Harrowmere against the Red Company"
	return report.Document{Title: "The Battle of Ashen Ford", Subtitle: subtitle, Blocks: []report.Block{
		report.Paragraph{Style: report.Lead, Text: "After seven turns of hard fighting at the ford, the army of Harrowmere " +
			"broke the Red Company and holds the field. The victors lost sixty dead and forty-five wounded; " +
			"the beaten army fled north by night, leaving its baggage, its banner and one knight in their hands."},
		report.Pair{
			Left:  []report.Block{army("Harrowmere", "Levy spears", "Longbowmen", "Men-at-arms", "Household knights", "Scouts")},
			Right: []report.Block{army("The Red Company", "Pikemen", "Crossbows", "Halberdiers", "Light horse", "Camp guard")},
		},
		chart,
		report.Heading{Text: "Turn by turn"}, turns,
		report.Heading{Text: "Characters"}, characters,
		report.Heading{Text: "Loose ends"},
		report.List{Items: []string{"Sir Odo awaits a ransom of 800 gp.", "Ysolde's prize sword needs a name.",
			"An encounter with outriders is unfought.", "The banner has no keeper."}},
		report.Paragraph{Style: report.Footnote, Text: "* Rolled at the table.\n" +
			"Switches: morale on, fatigue off.\nOverrides: turn 4, losses halved for the river."},
	}}
}

func trainingSheet() report.Document {
	return report.Document{Title: "Renée d'Orsay", Subtitle: "Training sheet", Blocks: []report.Block{
		report.Heading{Text: "Present study"},
		report.Paragraph{Text: "The low parry, under Master Gao, at 40 gp a month."},
		report.Boxes{Label: "Months", Count: 6, Ticked: 2},
		report.Boxes{Label: "Days", Count: 60, Ticked: 41},
		report.Panel{Title: "At your next level", Items: []string{
			"One more slot.", strings.Repeat("A second style may be begun. ", 8),
		}},
		report.PageBreak{Title: "Tam Quickfinger", Subtitle: "Training sheet"},
		report.Paragraph{Text: "No school."},
	}}
}

func numberedRows(count int) report.Table {
	table := report.Table{Caption: "Muster roll", Columns: columnsOf("Soldier", "#Pay")}
	for i := range count {
		table.Rows = append(table.Rows, rowOf(fmt.Sprint("soldier", i), strconv.Itoa(i)))
	}
	return table
}
