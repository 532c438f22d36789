package players

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/report"
	"muster/gui/widgets"
)

// cardRow is some cards that stand side by side, each of one width, with what is written on each.
type cardRow struct {
	cards         []report.Card
	faces         []sketch
	width, height float32
	// above is the space between the row and the one before it.
	above float32
}

// drawCards fills an area with every card, in as many columns as let the type be largest.
func drawCards(s *sketch, groups [][]report.Card, room area) {
	// Two who face each other may share a row.
	if len(groups) == 2 && len(groups[0]) == 1 && len(groups[1]) == 1 {
		groups = [][]report.Card{slices.Concat(groups...)}
	}
	rows, zoom := fitCards(groups, room)
	// Spare room is shared among the rows, up to twice their height.
	stretch := min(room.height/zoom/max(heightOf(rows), 1), 2)
	var all sketch
	var y float32
	for _, row := range rows {
		y += row.above * stretch
		for i, card := range row.cards {
			at := area{float32(i) * (row.width + gap), y, row.width, row.height * stretch}
			drawFrame(&all, card, at)
			all.paste(row.faces[i], at.x+pad, at.y+(at.height-row.height+pad)/2, 1)
		}
		y += row.height * stretch
	}
	s.paste(all, room.x, room.y, zoom)
}

func fitCards(groups [][]report.Card, room area) (rows []cardRow, zoom float32) {
	const narrowest = 270
	for _, zoom = range zooms {
		width := room.width / zoom
		for columns := 1; columns == 1 || width/float32(columns) >= narrowest; columns++ {
			rows = arrange(groups, columns, width)
			if heightOf(rows)*zoom <= room.height {
				return rows, zoom
			}
		}
	}
	return rows, zoom
}

func heightOf(rows []cardRow) (height float32) {
	for _, row := range rows {
		height += row.above + row.height
	}
	return height
}

// arrange sets one group below another. An army, or a band of like foes, has a row to itself.
func arrange(groups [][]report.Card, columns int, width float32) (rows []cardRow) {
	isWide := func(card report.Card) bool { return card.Army || len(card.Members) > 0 }
	for _, cards := range groups {
		above := float32(2 * gap)
		for len(cards) > 0 {
			count := 1
			for count < min(columns, len(cards)) && !isWide(cards[0]) && !isWide(cards[count]) {
				count++
			}
			row := newCardRow(cards[:count], width)
			if len(rows) > 0 {
				row.above = above
			}
			rows = append(rows, row)
			cards = cards[count:]
			above = gap / 2
		}
	}
	return rows
}

func newCardRow(cards []report.Card, width float32) cardRow {
	row := cardRow{cards: cards, width: (width+gap)/float32(len(cards)) - gap}
	for _, card := range cards {
		face, height := cardFace(card, row.width-2*pad)
		row.faces = append(row.faces, face)
		row.height = max(row.height, height+pad)
	}
	return row
}

func drawFrame(s *sketch, card report.Card, at area) {
	switch {
	case card.Active || card.Army:
		s.patch(at, widgets.Paper, widgets.SideColor(card.Side), 3, 6)
	case card.Out:
		s.patch(at, "", rule, 1, 6)
	default:
		s.paper(at)
	}
}

// tintsOf are the colours of a card's name and of its other words.
func tintsOf(card report.Card) (name, words fyne.ThemeColorName) {
	if card.Out {
		return widgets.Muted, widgets.Muted
	}
	return widgets.SideColor(card.Side), ink
}

// cardFace is what is written on a card. The state stands beside the name if there is room, and otherwise below it.
func cardFace(card report.Card, width float32) (face sketch, height float32) {
	bold, plain := widgets.BoldLettering, widgets.PlainLettering
	nameTint, tint := tintsOf(card)
	height = face.paragraph(card.Name, bold, nameTint, 0, width)
	switch {
	case card.State == "":
	case bold.Width(card.Name)+2*gap+plain.Width(card.State) <= width:
		face.line(card.State, plain, tint, width-plain.Width(card.State), 0)
	default:
		height = face.paragraph(card.State, plain, tint, height-4, width)
	}
	if card.Whole > 0 {
		face.bar(area{0, height, width, 8}, card.Part, card.Whole, nameTint)
		height += 12
	}
	height = drawMembers(&face, card.Members, height, width)
	for _, line := range card.Lines {
		height = face.paragraph(line, plain.Times(0.82), tint, height, width)
	}
	return face, height
}

// drawMembers has a pip for each of some like foes, with their number and how they stand. It returns where they end.
func drawMembers(s *sketch, members []report.Card, top, width float32) (bottom float32) {
	if len(members) == 0 {
		return top
	}
	const height, space, margin = 32, 4, 7
	number, state := widgets.BoldLettering.Times(0.9), widgets.PlainLettering.Times(0.8)
	var numberWidth, stateWidth float32
	for _, m := range members {
		numberWidth = max(numberWidth, number.Width(m.Name))
		stateWidth = max(stateWidth, state.Width(m.State))
	}
	across := max(int((width+space)/(numberWidth+stateWidth+3*margin+space)), 1)
	pitch := (width + space) / float32(min(across, len(members)))
	for i, m := range members {
		at := area{float32(i%across) * pitch, top + float32(i/across)*(height+space), pitch - space, height}
		numberTint, tint := tintsOf(m)
		switch {
		case m.Active:
			s.patch(at, "", numberTint, 3, 4)
		case !m.Out:
			s.patch(at, "", numberTint, 1, 4)
		}
		s.line(m.Name, number, numberTint, at.x+margin, at.y+(height-number.Height())/2)
		s.line(m.State, state, tint, at.x+numberWidth+2*margin, at.y+(height-state.Height())/2)
		if m.Whole > 0 && !m.Out {
			s.bar(area{at.x + margin, at.y + height - 5, at.width - 2*margin, 3}, m.Part, m.Whole, numberTint)
		}
		bottom = at.y + height + space
	}
	return bottom
}
