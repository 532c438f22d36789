package chronicle

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/calendar"
	"muster/domain/entity"
)

// Nights picks out the marks at which game nights began. The first is night 1.
func Nights(entries []*Entry) []*Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return e.Kind != Night })
}

// Span is a stretch of the chronicle. Its zero value is the whole of it.
type Span struct {
	// Night is the game night at which the span begins, if it begins at one.
	Night int
	// OneNight ends the span where the night after that begins.
	OneNight bool
	// From and To, where set, are its first and last days.
	From, To *calendar.Day
}

// LastTime is what has happened since the latest game night began. A night in
// which nothing has happened yet is tonight, so last time is the one before.
func LastTime(entries []*Entry) Span {
	for len(entries) > 0 && entries[len(entries)-1].Kind == Night {
		entries = entries[:len(entries)-1]
	}
	return Span{Night: len(Nights(entries))}
}

// Between is the span from one date to another. A blank date leaves that end open.
func Between(c calendar.Calendar, from, to string) (Span, error) {
	read := func(date string) (*calendar.Day, error) {
		if entity.Tidy(date) == "" {
			return nil, nil
		}
		day, err := c.Parse(date)
		return &day, err
	}
	first, noFirst := read(from)
	last, noLast := read(to)
	return Span{From: first, To: last}, entity.FirstError(noFirst, noLast)
}

// Excerpt is what a span holds.
type Excerpt struct {
	Entries     []*Entry
	First, Last calendar.Day
}

// Excerpt cuts the span out of a whole chronicle, oldest first. Nights go by the
// order of writing, since several may fall on one day of the campaign.
func (s Span) Excerpt(entries []*Entry, today calendar.Day) (Excerpt, error) {
	cut := Excerpt{Last: today}
	switch nights := Nights(entries); {
	case s.Night == 0:
	case len(nights) == 0:
		return cut, errors.New("no game night has been begun yet")
	case s.Night < 0 || s.Night > len(nights):
		return cut, fmt.Errorf("there is no game night %d: the latest is %d", s.Night, len(nights))
	default:
		if s.OneNight && s.Night < len(nights) {
			next := nights[s.Night]
			entries = entries[:slices.Index(entries, next)]
			cut.Last = next.Day
		}
		night := nights[s.Night-1]
		entries = entries[slices.Index(entries, night):]
		cut.First = night.Day
	}
	if s.From != nil {
		cut.First = *s.From
	}
	if s.To != nil {
		cut.Last = min(cut.Last, *s.To)
	}
	switch {
	case cut.First > today:
		return cut, errors.New("the first day of the recap is still to come")
	case cut.First > cut.Last:
		return cut, errors.New("the last day of the recap comes before its first")
	}
	cut.Entries = slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return e.Day < cut.First || e.Day > cut.Last })
	return cut, nil
}
