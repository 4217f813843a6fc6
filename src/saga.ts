import "../styles/saga.scss";
