package rulespage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
	"muster/domain/rulebook"
	"muster/gui/widgets"
)

// contents lists the chapters, with the topics of the one in view.
type contents struct {
	list  *widgets.FyneList
	items []item
	// binding is set while the selection is changed by code, and not by the GM.
	binding bool
}

type item struct {
	label   string
	chapter bool
	changes int
	topic   *rulebook.Topic
}

func newContents(pick func(*rulebook.Topic)) *contents {
	c := new(contents)
	c.list = widgets.NewFyneList(
		func() int { return len(c.items) },
		func() fyne.CanvasObject {
			indented := widgets.Columns{6, widgets.Rest}.Row(widgets.Blank(), widgets.Line(""))
			labels := container.NewStack(widgets.Line("").Bold(), indented)
			count := widgets.Line("").Right().Tinted(theme.ColorNameWarning)
			return widgets.ListRow(widgets.Columns{widgets.Rest, 16}.Row(labels, count))
		},
		func(i int, o fyne.CanvasObject) {
			cells := o.(*fyne.Container).Objects[0].(*fyne.Container).Objects
			labels := cells[0].(*fyne.Container).Objects
			it := c.items[i]
			var chapter, topic, count string
			if it.chapter {
				chapter = it.label
			} else {
				topic = it.label
			}
			if it.changes > 0 {
				count = explain.Number(it.changes)
			}
			labels[0].(*widgets.Text).Set(chapter)
			labels[1].(*fyne.Container).Objects[1].(*widgets.Text).Set(topic)
			cells[1].(*widgets.Text).Set(count)
		},
	)
	c.list.HideSeparators = true
	c.list.OnSelected = func(i int) {
		if !c.binding {
			pick(c.items[i].topic)
		}
	}
	return c
}

// set lists the chapters, and the topics of the current one, each with its count of changes. A nil topic is the GM's changes.
func (c *contents) set(topics []*rulebook.Topic, current *rulebook.Topic, searching bool, changes []rulebook.Entry, all int) {
	inTopic := map[*rulebook.Topic]int{}
	inChapter := map[string]int{}
	size := map[string]int{}
	for _, e := range changes {
		inTopic[e.Topic]++
		inChapter[e.Topic.Chapter]++
	}
	for _, t := range topics {
		size[t.Chapter]++
	}
	c.items = []item{{label: "Your changes", chapter: true, changes: all}}
	selected := 0
	for i, t := range topics {
		if i == 0 || topics[i-1].Chapter != t.Chapter {
			c.items = append(c.items, item{t.Chapter, true, inChapter[t.Chapter], t})
		}
		if current != nil && current.Chapter == t.Chapter && size[t.Chapter] > 1 {
			c.items = append(c.items, item{t.Title, false, inTopic[t], t})
		}
		if t == current {
			selected = len(c.items) - 1
		}
	}
	c.binding = true
	c.list.Refresh()
	if searching {
		c.list.UnselectAll()
	} else {
		c.list.Select(selected)
	}
	c.binding = false
}
