# Every `choices` here is the whole list, so it also says what may not be done.

- name: type (a) is compulsory, shuts out the later types, and leaves the pick to the challenger
  rules: [BC-17, BC-16]
  given: &crowded
    armies: {red-1: "0,-4", red-2: "0,0", red-3: "0,3", blue-1: "0,-3", blue-2: "0,0", blue-3: "0,0"}
  from: Challenges
  then:
    choices:
      red:
        - {type: challenge, fields: {army: [red-2], target: [blue-2]}}
        - {type: challenge, fields: {army: [red-2], target: [blue-3]}}
    refuses:
      - {seat: red, orders: [{type: pass}], rule: BC-17}
      - {seat: red, orders: [{type: challenge, army: red-1, target: blue-1}], rule: BC-17}
      - {seat: red, orders: [{type: challenge, army: blue-2, target: red-2}], rule: BC-15}
      - {seat: red, orders: [{type: challenge, army: red-2, target: red-1}], rule: BC-03}

- name: rounds go on with other armies, a challenge moves nobody, and an engaged army is no target
  rules: [BC-15, BC-16, BC-24]
  given: *crowded
  from: Challenges
  when:
    - seat: red
      orders: [{type: challenge, army: red-2, target: blue-2}]
      then:
        events: [{type: challenge.issued, kind: a, primary: true, $to: public}]
        # blue-3 shares a hex only with an engaged army, and Blue has no army at home, so (c) is open.
        choices: {blue: [{fields: {army: [blue-1], target: [red-1]}}, {type: pass}]}
        refuses:
          - {seat: blue, orders: [{type: challenge, army: blue-3, target: red-2}], rule: BC-16}
          - {seat: blue, orders: [{type: challenge, army: blue-2, target: red-3}], rule: BC-15}
    - {seat: blue, orders: [{type: pass}]}
  then:
    choices: {red: [{fields: {army: [red-1], target: [blue-1]}}]}
    views: {public: {armies: {red-2: {at: "0,0"}, blue-2: {at: "0,0"}}}}

- name: a pass is final for the turn
  rules: [BC-15]
  given: {armies: {red-1: "0,3", red-2: "1,3", blue-1: "0,-3", blue-2: "1,-4", blue-3: "0,0"}}
  from: Challenges
  when:
    - {seat: red, orders: [{type: pass}]}
    - {seat: blue, orders: [{type: challenge, army: blue-1, target: red-1}]}
  then: {asked: {red: null, blue: IssueChallenge}}

- name: type (b) takes the closest pair across all invaders, from armies inside the empire
  rules: [BC-18]
  players: [red, blue, green]
  given:
    hexes: {"0,0": red, "3,-3": red}
    armies: {red-1: "0,-4", red-2: "0,-3", red-3: "1,0", blue-1: "0,0", green-1: "1,-5"}
  from: Challenges
  then:
    choices: {red: [{fields: {army: [red-1], target: [green-1]}}]}
    refuses:
      - {seat: red, orders: [{type: pass}], rule: BC-18}
      - {seat: red, orders: [{type: challenge, army: red-3, target: blue-1}], rule: BC-18}
      - {seat: red, orders: [{type: challenge, army: red-2, target: green-1}], rule: BC-18}

- name: the challenger breaks a tie in (b), and a timeout takes the lowest army, seat and target
  rules: [BC-18, BC-51]
  players: [red, blue, green]
  given: {armies: {red-2: "0,-4", red-3: "0,-4", green-1: "0,-3", blue-2: "1,-4", blue-3: "0,-5"}}
  from: Challenges
  when:
    - {until: IssueChallenge, then: {choices: {red: {$count: 6}}}}
    - {deadline: true}
  then: {events: [{type: challenge.issued, army: red-2, target: blue-2, kind: b}]}

- name: an ally inside your empire is no invader
  rules: [BC-18, BC-03]
  players: [red, blue, green]
  options: {teams: [[red, blue]]}
  given: {armies: {red-1: "0,-4", blue-1: "0,-3"}}
  from: Challenges
  then: {no_events: [{type: prompt.opened, question: {name: IssueChallenge}}], events: [{type: mine.worked}]}

- name: type (c) offers each host's closest pair, with the host's armies anywhere
  rules: [BC-19]
  players: [red, blue, green]
  given:
    armies: {red-1: "3,1", red-2: "4,-1", red-3: "-3,3", blue-1: "1,1", blue-2: "-3,2", green-1: "0,-1", green-2: "4,-2"}
  from: Challenges
  then:
    choices:
      red:
        - {fields: {army: [red-1], target: [blue-1]}}
        - {fields: {army: [red-3], target: [green-1]}}
        - {type: pass}
    refuses:
      - {seat: red, orders: [{type: challenge, army: red-2, target: blue-1}], rule: BC-19}
      - {seat: red, orders: [{type: challenge, army: red-3, target: blue-2}], rule: BC-19}
      - {seat: red, orders: [{type: challenge_garrison, army: red-1, owner: blue}], rule: BC-23}

- name: an invader who cannot be challenged does not bar type (c)
  rules: [BC-19, BC-16]
  given: {armies: {red-1: "0,3", blue-1: "0,-3"}}
  from: Challenges
  then: {choices: {red: [{fields: {army: [red-1], target: [blue-1]}}, {type: pass}]}}

- name: type (d) offers an ally's open targets, to your closest armies
  rules: [BC-20]
  players: [red, blue, green]
  options: &allied {teams: [[red, blue]]}
  given:
    armies: {red-1: "0,-2", red-2: "1,0", red-3: "0,1", blue-1: "0,0", blue-2: "4,0", green-1: "0,0", green-2: "4,1"}
  from: Challenges
  when:
    - until: IssueChallenge
      then:
        # Blue's open type is (a), so the invader green-2 is not among its targets.
        choices:
          red: [{fields: {army: [red-2], target: [green-1]}}, {fields: {army: [red-3], target: [green-1]}}, {type: pass}]
        refuses: {seat: red, orders: [{type: challenge, army: red-1, target: green-1}], rule: BC-20}
    - {seat: red, orders: [{type: challenge, army: red-3, target: green-1}]}
  then: {events: [{type: challenge.issued, kind: d, $rule: BC-20}]}

- name: type (d) is shut while a type (c) is open
  rules: [BC-20, BC-16]
  players: [red, blue, green]
  options: *allied
  given: {armies: {red-1: "-3,3", blue-1: "0,0", green-1: "0,0", green-2: "-2,2"}}
  from: Challenges
  then: {choices: {red: [{fields: {army: [red-1], target: [green-2]}}, {type: pass}]}}

- name: type (d) does not reach a garrison
  rules: [BC-20]
  players: [red, blue, green]
  options: *allied
  given: {armies: {red-1: "-2,2", blue-1: "-3,3"}}
  from: Challenges
  then: {asked: {red: null}, choices: {blue: [{type: challenge_garrison}, {type: pass}]}}

- name: the closest ready army may join an ally's challenge, with no new answer, and only one may
  rules: [BC-21]
  players: [red, blue, green]
  options: *allied
  given:
    armies: {red-1: "0,-3", red-2: "0,-2", blue-1: "0,0", green-1: "0,0"}
    challenges: [{id: blue-1, target: green-1, primary: false}]
  from: Challenges
  when:
    - until: IssueChallenge
      then:
        choices: {red: [{type: join, fields: {army: [red-2], challenge: [blue-1]}}, {type: pass}]}
        refuses: {seat: red, orders: [{type: join, army: red-1, challenge: blue-1}], rule: BC-21}
    - seat: red
      orders: [{type: join, army: red-2, challenge: blue-1}]
      then: {no_events: [{type: prompt.opened, question: {name: IssueChallenge}}, {type: prompt.opened, question: {name: AnswerChallenge}}]}
  then: {views: {public: {tally: {challenges: {blue-1: {allies: [red-2], status: accepted}}}}}}

- name: no joining while a compulsory challenge is due
  rules: [BC-21]
  players: [red, blue, green]
  options: *allied
  given:
    armies: {red-1: "0,-3", red-2: "0,-1", blue-1: "0,0", green-1: "0,0", green-2: "0,-4"}
    challenges: [{id: blue-1, target: green-1}]
  from: Challenges
  then:
    choices: {red: [{type: challenge, fields: {army: [red-1], target: [green-2]}}]}
    refuses: {seat: red, orders: [{type: join, army: red-2, challenge: blue-1}], rule: BC-18}

- name: nobody joins a waiting challenge, a garrison's, a royal, or an ally who is the defender
  rules: [BC-21]
  players: [red, blue, green, yellow]
  options: {teams: [[red, blue]], armies: 4}
  given:
    armies:
      {red-1: "0,-1", blue-1: "0,0", green-1: "0,0", blue-2: "0,3", blue-3: "1,0", green-2: "1,0", yellow-1: "1,0",
       blue-4: "2,0", green-3: "2,0"}
    challenges:
      - {id: blue-1, target: green-1, primary: false, status: waiting}
      - {id: blue-2, defender: green}
      - {id: blue-3, target: green-2, intruder: yellow-1}
      - {id: green-3, target: blue-4}
  from: Challenges
  then: {no_events: [{type: prompt.opened, question: {name: IssueChallenge}}], events: [{type: mine.worked}]}

- name: a third army in the hex may make it a battle royal, with no new answer
  rules: [BC-22]
  players: [red, blue, green]
  given: {armies: {red-1: "0,0", blue-1: "0,0", green-1: "0,0", green-2: "1,0"}}
  from: Challenges
  when:
    - seat: red
      orders: [{type: challenge, army: red-1, target: blue-1}]
      then:
        choices: {green: [{type: royal, fields: {army: [green-1], challenge: [red-1]}}, {type: pass}]}
        refuses: {seat: green, orders: [{type: royal, army: green-2, challenge: red-1}], rule: BC-22}
    - {seat: green, orders: [{type: royal, army: green-1, challenge: red-1}]}
  then:
    views: {public: {tally: {challenges: {red-1: {intruder: green-1}}}}}
    no_events: [{type: prompt.opened, question: {name: AnswerChallenge}}]

- name: an ally of the defender, or a third army beside only one of the two, has no battle royal
  rules: [BC-22]
  players: [red, blue, green]
  options: *allied
  given:
    armies: {red-1: "0,0", blue-1: "0,0", green-1: "0,0", green-2: "1,0", red-2: "1,0", blue-2: "2,0", green-3: "2,0"}
    challenges: [{id: green-1, target: blue-1}, {id: green-2, target: blue-2}]
  from: Challenges
  then: {no_events: [{type: prompt.opened, question: {name: IssueChallenge}}], events: [{type: mine.worked}]}

- name: an allied battle cannot become a royal
  rules: [BC-22]
  players: [red, blue, green, yellow]
  options: {teams: [[blue, green]]}
  given:
    armies: {red-1: "0,0", blue-1: "0,0", green-1: "1,0", yellow-1: "0,0"}
    challenges: [{id: blue-1, target: yellow-1, allies: [green-1]}]
  from: Challenges
  then: {no_events: [{type: prompt.opened, question: {name: IssueChallenge}}], events: [{type: mine.worked}]}

- name: a host with no free army offers its garrison to any ready army there, always as a secondary
  rules: [BC-23]
  given:
    armies: {red-1: "0,0", red-2: "0,3", red-3: "0,5", blue-1: "0,0"}
    challenges: [{id: blue-1, target: red-1}]
  from: Challenges
  when:
    - until: IssueChallenge
      then:
        choices:
          red:
            - {type: challenge_garrison, fields: {army: [red-2], owner: [blue]}}
            - {type: challenge_garrison, fields: {army: [red-3], owner: [blue]}}
            - {type: pass}
    - {seat: red, orders: [{type: challenge_garrison, army: red-3, owner: blue}]}
  then:
    events: [{type: challenge.issued, kind: c, target: null, primary: false, $rule: BC-23}]
    asked: {blue: AnswerChallenge, red: null}

- name: a challenge that you issued does not use up your primary, and the second that you receive is secondary
  rules: [BC-24, BC-25]
  given: &three_pairs
    armies: {red-1: "0,0", blue-1: "0,0", red-2: "1,0", blue-2: "1,0", red-3: "2,0", blue-3: "2,0"}
  from: Challenges
  when:
    - {seat: red, orders: [{type: challenge, army: red-1, target: blue-1}]}
    - {seat: blue, orders: [{type: challenge, army: blue-2, target: red-2}]}
    - {seat: red, orders: [{type: challenge, army: red-3, target: blue-3}], then: {asked: {blue: AnswerChallenge}}}
    - {seat: blue, orders: [{type: answer, accept: true}]}
  then:
    views:
      public:
        tally:
          challenges:
            red-1: {primary: true, status: accepted}
            blue-2: {primary: true, status: accepted}
            red-3: {primary: false, status: accepted}

- name: after a refusal the two cannot challenge each other, and both are free for expeditions
  rules: [BC-25, BC-51]
  given: *three_pairs
  from: Challenges
  when:
    - {seat: red, orders: [{type: challenge, army: red-1, target: blue-1}]}
    - {seat: blue, orders: [{type: challenge, army: blue-2, target: red-2}]}
    - {seat: red, orders: [{type: challenge, army: red-3, target: blue-3}]}
    - deadline: true
      dice: {"mine/1,-4": 6, "mine/1,4": 6}
      then: {no_events: [{type: prompt.opened, question: {name: IssueChallenge}}]}
  then:
    events: [{type: challenge.answered, accepted: false}, {type: wave.began, armies: [red-3, blue-3]}]

- name: a refused challenger is not ready, but is a target for other armies
  rules: [BC-25, BC-15]
  given:
    armies: {red-1: "0,0", red-2: "0,3", blue-1: "0,0", blue-2: "0,0"}
    challenges: [{id: red-1, target: blue-1, primary: false, status: declined}]
  from: Challenges
  when:
    - until: IssueChallenge
      then: {refuses: {seat: red, orders: [{type: challenge, army: red-1, target: blue-2}], rule: BC-25}}
    - {seat: red, orders: [{type: pass}]}
  then:
    choices: {blue: [{fields: {army: [blue-2], target: [red-1]}}]}
    refuses: {seat: blue, orders: [{type: challenge, army: blue-1, target: red-1}], rule: BC-25}

- name: at a timeout an optional challenge is passed
  rules: [BC-51]
  given: {armies: {red-1: "0,3", blue-1: "0,0"}}
  from: Challenges
  when: [{deadline: true}]
  then: {events: [{type: player.passed, player: red, business: challenges}], no_events: [{type: challenge.issued}]}
