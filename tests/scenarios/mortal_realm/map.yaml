# The generated map (MR-21, MR-22). Its shares of terrain, roads and distances are tested over many seeds elsewhere.

- name: the map has 45 columns and 50 rows
  rules: [MR-21]
  then:
    boards: {public: {spaces: {$count: 2311, $has: [{id: "0101"}, {id: "4550"}], $lacks: [{id: "4601"}, {id: "0151"}]}}}  # and 61 of the Otherworld

- name: two players have a capital, 2 cities and 4 towns each, and there are 2 neutral cities and 4 towns
  rules: [MR-22, MR-29]
  when: [{until: TurnOrders}]
  then:
    views:
      red:
        centres: {$count: 20, $has: [{kind: capital, home: red}, {kind: city, home: null, controller: null}], $lacks: [{kind: camp}]}
        players: {red: {purse: {rp: 24}}}

- name: a nomad has 6 camps instead
  rules: [MR-22, MR-25]
  options: {nomads: [blue]}
  then:
    views:
      public:
        centres: {$count: 19, $has: [{kind: camp, home: blue}], $lacks: [{kind: city, home: blue}, {kind: town, home: blue}]}
