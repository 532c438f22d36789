package campaign

import "reflect"

// LostTo names what the GM has set here that other settings would change or take away, as in "the calendar".
// What is still as in a new campaign is no loss, and nor is what Muster keeps for itself: its dice and the former names.
func (s *Settings) LostTo(other *Settings) []string {
	fresh := NewSettings(0)
	parts := []struct {
		name string
		lost bool
	}{
		{"the choice of games", isLost(s.Games, fresh.Games, other.Games)},
		{"the house rules", isLost(s.House, fresh.House, other.House)},
		{"the switches", isAnyLost(s.Switches, other.Switches)},
		{"the calendar", isLost(s.Calendar, fresh.Calendar, other.Calendar)},
		{"the calendar's events", isLost(s.Events, fresh.Events, other.Events)},
		{"today's date", isLost(s.Today, fresh.Today, other.Today)},
		{"the schools' terms", isAnyLost(s.Schools, other.Schools)},
		{"the choice of who rolls", isLost(s.DiceMode, fresh.DiceMode, other.DiceMode)},
		{"the roll that is waiting", isLost(s.Pending, fresh.Pending, other.Pending)},
	}
	var names []string
	for _, part := range parts {
		if part.lost {
			names = append(names, part.name)
		}
	}
	return names
}

func isLost[T any](own, fresh, other T) bool {
	return !reflect.DeepEqual(own, fresh) && !reflect.DeepEqual(own, other)
}

func isAnyLost[V comparable](own, other map[string]V) bool {
	for key, value := range own {
		if kept, has := other[key]; !has || kept != value {
			return true
		}
	}
	return false
}
